package playground

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// optional tells a field that was left out from one that was sent, even as null.
type optional[T any] struct {
	sent  bool
	value T
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.sent = true
	return json.Unmarshal(data, &o.value)
}

// numeral is an id or bit set, which Discord takes as a string or a number.
type numeral string

func (n *numeral) UnmarshalJSON(data []byte) error {
	var number json.Number
	err := json.Unmarshal(data, &number)
	*n = numeral(number)
	return err
}

// numerals is one numeral or a list of them.
type numerals []numeral

func (n *numerals) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("[")) && string(data) != "null" {
		data = fmt.Appendf(nil, "[%s]", data)
	}
	return json.Unmarshal(data, (*[]numeral)(n))
}

// encode marshals one of this package's own types, none of which can fail.
func encode[T any](value T) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// list makes a nil slice marshal as [], as Discord's lists do.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// none is the element of a list that is always empty here.
type none struct{}
