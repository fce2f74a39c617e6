package apispec

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const documentURL = "urn:discord:openapi"

// Spec is the OpenAPI document. It is safe for concurrent use.
type Spec struct {
	routes []route // those with the fewest parameters first, so @original beats {message_id}

	mu       sync.Mutex
	compiler *jsonschema.Compiler // which remembers what it has compiled
}

type route struct {
	template string
	pathItem
}

type pathItem struct {
	Parameters                    []parameter
	Get, Post, Put, Patch, Delete *operation
}

type operation struct {
	Parameters  []parameter
	RequestBody *struct{}
}

type parameter struct{ Name, In string }

func (p pathItem) operation(method string) *operation {
	return map[string]*operation{
		http.MethodGet: p.Get, http.MethodPost: p.Post, http.MethodPut: p.Put,
		http.MethodPatch: p.Patch, http.MethodDelete: p.Delete,
	}[method]
}

// The document has this field as an integer only, though Discord documents it as a string.
var permissionsType = regexp.MustCompile(`("default_member_permissions":\s*\{\s*"type":\s*\[)\s*"integer"`)

func parse(data []byte) (*Spec, error) {
	data = permissionsType.ReplaceAll(data, []byte(`$1"string","integer"`))
	var outline struct{ Paths map[string]pathItem }
	if err := json.Unmarshal(data, &outline); err != nil {
		return nil, fmt.Errorf("reading the OpenAPI document: %w", err)
	}
	s := &Spec{compiler: jsonschema.NewCompiler()}
	for template, item := range outline.Paths {
		s.routes = append(s.routes, route{template, item})
	}
	slices.SortFunc(s.routes, func(a, b route) int {
		return strings.Count(a.template, "{") - strings.Count(b.template, "{")
	})

	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("reading the OpenAPI document: %w", err)
	}
	s.compiler.DefaultDraft(jsonschema.Draft2020)
	return s, s.compiler.AddResource(documentURL, document)
}

// match returns the path's value for each parameter of the template.
func (r route) match(path string) (values map[string]string, ok bool) {
	wanted, got := strings.Split(r.template, "/"), strings.Split(path, "/")
	if len(wanted) != len(got) {
		return nil, false
	}
	values = map[string]string{}
	for i, segment := range wanted {
		if strings.HasPrefix(segment, "{") {
			values[strings.Trim(segment, "{}")] = got[i]
		} else if segment != got[i] {
			return nil, false
		}
	}
	return values, true
}

// validate checks JSON against the schema at a pointer below the route.
func (s *Spec) validate(r route, pointer string, data []byte) error {
	escaped := strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(r.template)
	s.mu.Lock()
	schema, err := s.compiler.Compile(documentURL + "#/paths/" + escaped + "/" + pointer + "/schema")
	s.mu.Unlock()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}
