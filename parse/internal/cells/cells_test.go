package cells

import (
	"fmt"
	"math"
	"testing"
)

func describe(f Figure) string {
	text := fmt.Sprintf("%.10g %q step %.3g", f.Value, f.Unit, f.Step)
	if f.Spread != nil {
		text += fmt.Sprintf(" spread %.4g", f.Spread.Value)
	}
	if len(f.Brackets) > 0 {
		text += fmt.Sprint(" ", f.Brackets)
	}
	return text
}

var figures = map[string]string{
	"1,234.5":                      `1234.5 "" step 0.1`,
	"1.234,5":                      `1234.5 "" step 0.1`,
	"1,06,49,615":                  `10649615 "" step 1`,
	"1,234":                        `1234 "" step 1`,
	"0,123":                        `0.123 "" step 0.001`,
	"12'345":                       `12345 "" step 1`,
	"334\u202f196 ms":              `334196 "ms" step 1`,
	"1.2e3":                        `1200 "" step 100`,
	"11.3k":                        `11300 "" step 100`,
	"~2.5M IOPS":                   `2500000 "IOPS" step 1e+05`,
	"570 KIOPS":                    `570 "KIOPS" step 1`,
	"1m16.027s":                    `76.027 "s" step 0.001`,
	"1min 27sec":                   `87 "s" step 1`,
	"02:44.9":                      `164.9 "s" step 0.1`,
	"1:02:03":                      `3723 "s" step 1`,
	"−3.5 %":                       `-3.5 "%" step 0.1`,
	"1.82×":                        `1.82 "x" step 0.01`,
	"**4.5 µs**":                   `4.5 "µs" step 0.1`,
	"(1)187k":                      `187000 "" step 1e+03`,
	"930 reads per second":         `930 "reads per second" step 1`,
	"11254 (+1%)":                  `11254 "" step 1 [+1%]`,
	"608.31 *   1.60%*":            `608.31 "" step 0.01 [1.60%]`,
	"84.5 (x)":                     `84.5 "" step 0.1 [x]`,
	"12.3 ± 0.4 ms":                `12.3 "ms" step 0.1 spread 0.4`,
	"1.2 s +/- 30 ms":              `1.2 "s" step 0.1 spread 0.03`,
	"200(+/- 5 %)":                 `200 "" step 1 spread 10`,
	"1.34s (stddev: 0.04s)":        `1.34 "s" step 0.01 spread 0.04`,
	"51 ms, sd=2 (n=10)":           `51 "ms" step 1 spread 2 [n=10]`,
	"3m12":                         `192 "s" step 1`,
	"6s 250431us":                  `6.250431 "s" step 1e-06`,
	"1h25":                         `5100 "s" step 60`,
	"4mn12s":                       `252 "s" step 1`,
	"2d4h":                         `187200 "s" step 3.6e+03`,
	"1 day, 3:14:09":               `98049 "s" step 1`,
	"1 hour and 12 minutes":        `4320 "s" step 60`,
	"8.7x10^6":                     `8700000 "" step 1e+05`,
	"4.1 × 10⁻⁵":                   `4.1e-05 "" step 1e-06`,
	"9.4*10**5":                    `940000 "" step 1e+04`,
	"2.36 Mcycles":                 `2.36 "Mcycles" step 0.01`,
	"3d 12s":                       "",
	"5.17-rc1":                     "",
	"16x8K":                        "",
	"8454O.9":                      "",
	"1.2.3":                        "",
	"1,2,4":                        "",
	"00000246":                     "",
	"1e999":                        "",
	"NaN":                          "",
	"12 apples":                    "",
	"1e308k":                       "",
	"1e308 ± 1e308%":               "",
	"9" + fmt.Sprintf("%0200d", 0): "",
}

func TestParse(t *testing.T) {
	for text, want := range figures {
		got := ""
		if figure, ok := Parse(text, StyleOf(text)); ok {
			got = describe(figure)
		}
		if got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func TestABlockSettlesItsDecimalSign(t *testing.T) {
	for _, c := range []struct {
		block []string
		text  string
		want  float64
	}{
		{[]string{"175,338", "1514,821"}, "175,338", 175.338},
		{[]string{"175,338", "987"}, "175,338", 175338},
		{[]string{"1.327", "1.373,63"}, "1.327", 1327},
		{[]string{"14,008", "4.283", "1,48"}, "4.283", 4.283},
		{[]string{"1,234", "1,234,567", "2,5"}, "1,234", 1234},
		{[]string{"cpus 1,2,4", "1,234"}, "1,234", 1234},
	} {
		if number, ok := ParseNumber(c.text, StyleOf(c.block...)); !ok || number.Value != c.want {
			t.Errorf("%q among %q is %v, want %v", c.text, c.block, number.Value, c.want)
		}
	}
}

func FuzzScan(f *testing.F) {
	for text := range figures {
		f.Add(text, false)
	}
	f.Fuzz(func(t *testing.T, text string, comma bool) {
		style := StyleOf(text)
		style.DecimalComma = style.DecimalComma || comma
		figure, ok := Scan(text, style)
		if !ok {
			return
		}
		finite := func(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
		if figure.Length < 1 || figure.Length > len(text) || !finite(figure.Value) || !finite(figure.Step) || figure.Spread != nil && !(finite(figure.Spread.Value) && figure.Spread.Value >= 0) {
			t.Fatalf("%q gave %s, of length %d", text, describe(figure), figure.Length)
		}
		figure.Change(style)
	})
}
