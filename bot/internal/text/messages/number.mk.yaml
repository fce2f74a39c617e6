number.decimal: "{{.Whole}},{{.Cents}}"
number.three: "{{.A}}, {{.B}} и {{.C}}"
number.currency: "кредити"
