package tools

import "github.com/benchsig/benchsig/parse/internal/vocab"

// haskellCriterion reads Haskell's criterion. Its "time" is the slope of a regression, and the sd belongs to the mean.
func haskellCriterion() tool {
	const interval = `(?: \({n} {time} \.\. {n} {time}\)|, lb {n} {time}, ub {n} {time}, ci {n})`
	mean, sd := duration("mean time", ""), duration("sd", "")
	return tool{"Haskell's criterion", []string{"std dev"}, lineTool{
		spread: standardDeviation,
		caveat: &OneProcessNote,
		open:   []string{benchmarkAxis},
		rules: []*rule{
			setting(`benchmarking (?P<benchmark>.+)`),
			detail(`mean:? {value} {unit}`+interval, mean),
			result(`std dev:? {value} {unit}`+interval, sd),
			noise(`time {n} {time}`+interval, `{n} R.{1,2} \(.*\)`, `variance (?:introduced by outliers: |is \w+ (?:inflated )?by ).*`,
				`found \d+ outliers among .*`, `\d+ \({n}%\) (?:low|high) (?:mild|severe)`, `collecting \d+ samples, .*`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				r := &records[i]
				center, spread := r.figure(mean), r.figure(sd)
				if spread == nil {
					continue
				}
				if center == nil {
					r.figures = nil
					continue
				}
				if scale, ok := vocab.Conversion(spread.metric.Unit, center.metric.Unit); ok {
					center.spread = new(tidy(spread.value * scale))
				}
				r.figures = []figure{*center}
			}
		},
	}.read}
}
