package open

import "github.com/benchsig/benchsig/bench"

// Printed opens what a program printed. That is taken as text, even where it looks like an archive, a page or a mail.
func Printed(output string) bench.Source { return plain(clean(output)).Parts[0] }
