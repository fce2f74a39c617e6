package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// part is a piece of a file that is checked as a whole.
type part interface {
	huntStart | huntMove | battleSide | duelVolley
}

// compare names a field in which the file departs from the replay, as the file spells it.
func compare[Part part](said, replayed Part) error {
	inFile, inReplay := fields(said), fields(replayed)
	names := slices.AppendSeq(slices.Collect(maps.Keys(inFile)), maps.Keys(inReplay))
	slices.Sort(names)
	for _, name := range names {
		if !bytes.Equal(inFile[name], inReplay[name]) {
			return differs(name, string(inFile[name]), string(inReplay[name]))
		}
	}
	return nil
}

func fields[Part part](p Part) map[string]json.RawMessage {
	var byName map[string]json.RawMessage
	text, err := json.Marshal(p)
	if err == nil {
		err = json.Unmarshal(text, &byName)
	}
	if err != nil {
		panic(err) // a part holds only numbers and cells
	}
	return byName
}

func compareWord[Word ~string](name string, said, replayed Word) error {
	if said == replayed {
		return nil
	}
	quote := func(w Word) string {
		if w == "" {
			return ""
		}
		return strconv.Quote(string(w))
	}
	return differs(name, quote(said), quote(replayed))
}

func differs(name, said, replayed string) error {
	return fmt.Errorf("%q is %s in the file, but %s in the replay", name, cmp.Or(said, "absent"), cmp.Or(replayed, "absent"))
}
