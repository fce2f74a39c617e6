number.decimal: "{{.Whole}}.{{.Cents}}"
number.three: "{{.A}}, {{.B}} and {{.C}}"
