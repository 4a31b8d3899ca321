package shell

import (
	"strings"
	"testing"
)

func TestWhatIsShown(t *testing.T) {
	values := map[string]string{"n": "16GB", "v": "it's $5", "dir": `C:\a b\`, "share": "5%"}
	for _, c := range []struct {
		syntax         syntax
		template, want string
	}{
		{&shSyntax{}, `a {n} '{n}' {v} "{v}" '{v}'`, `a 16GB '16GB' 'it'\''s $5' "it's \$5" 'it'\''s $5'`},
		{&shSyntax{}, `awk '{print}' ${n} \{n} {other} {n`, `awk '{print}' ${n} \{n} {other} {n`},
		{&shSyntax{}, "cat <<END\n{n}\nEND", "cat <<END\n16GB\nEND"},
		{&shSyntax{}, "cat <<END\n{v}\nEND", "error: after << it cannot be quoted"},
		{&cmdSyntax{}, `a {n} {v} "{v}" ^" {dir}`, `a 16GB "it's $5" "it's $5" ^" "C:\a b"\`},
		{&cmdSyntax{}, `a {share}`, "error: cmd.exe cannot quote"},
	} {
		script, _, err := expand(c.template, values, c.syntax)
		if cause, fails := strings.CutPrefix(c.want, "error: "); fails != (err != nil) || fails && !strings.Contains(err.Error(), cause) || !fails && script.Text != c.want {
			t.Errorf("%s: got %s, %v", c.template, script.Text, err)
		}
	}
}
