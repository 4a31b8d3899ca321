package tools

import "github.com/benchsig/benchsig/parse/internal/found"

// timeBucket is a range of times and the counts of the events within it.
var timeBucket = whole(`0*(\d+) ?(?:{time} ?)?- ?0*(\d+) ?{time}:?(?: \d+(?:,\d{3})*)+`)

// histogram takes rows of buckets and gives nothing, as the unit beside them is not that of their counts.
func histogram() tool {
	const fewestBuckets = 3
	return tool{"histogram", []string{"0 ns", "0 us", "0 ms", "0ns ", "0us ", "0ms "}, func(p *view, at int) []found.Block {
		last, end := at-1, ""
		for {
			bucket := timeBucket.groups(p.text(last + 1))
			if bucket == nil || end != "" && bucket[1] != end {
				break
			}
			last, end = last+1, bucket[2]
		}
		if last-at+1 < fewestBuckets {
			return nil
		}
		return []found.Block{{First: at, Last: last}}
	}}
}
