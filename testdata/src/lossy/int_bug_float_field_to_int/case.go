// Scan("634866135153775564").Whole() is 634866135153775616; right is 634866135153775564.
package floatfieldtoint

import "strconv"

type Token struct {
	Text string
	Num  float64
}

func Scan(text string) Token {
	t := Token{Text: text}
	t.Num, _ = strconv.ParseFloat(text, 64)
	return t
}
func (t Token) Whole() int64 { return int64(t.Num) } // want `intwidth/parsed-float strict`
