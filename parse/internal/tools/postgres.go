package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

const pgbenchAborted = `(?:pgbench: (?:error|fatal): )?Run was aborted.*`

func pgbench() tool {
	aborted := whole(pgbenchAborted)
	tps, connecting := rate("tps", "tps"), side(rate("tps including connections", "tps"))
	lines := lineTool{
		distinct: true,
		open:     []string{"protocol", "clients"},
		rules: []*rule{
			result(`tps ?= ?{value} \(including(?: connections?(?: establishing)?| \.\.\.)?\)?`, connecting),
			result(`tps ?= ?{value}(?: \((?:excluding(?: connections?(?: establishing)?| \.\.\.)?|`+
				`without initial(?: connection(?: time)?)?|including reconnection times)\)?)?`, tps),
			result(`latency average ?[=:] {value} ms(?: \(including failures\))?`, side(duration("latency average", "ms"))),
			setting(`transaction type: (?:<builtin: )?(?P<script>[^>]+)>?`),
			setting(`scaling factor: (?P<scale>\d+)`),
			setting(`query mode: (?P<protocol>\w+)`),
			setting(`number of clients: (?P<clients>\d+)`),
			setting(`number of threads: (?P<threads>\d+)`),
			noise(`progress: {n} s, {n} tps, lat .*`).starting(),
			noise(`number of failed transactions: [1-9].*`).warning(),
			noise(pgbenchAborted, `pgbench: (?:error|fatal|warning|detail|hint): .*`, `(?:pgbench: )?setting random seed to \d+`,
				`client \d+ (?:script \d+ )?aborted .*`),
			noise(`pgbench \(\d.*\)`, `starting vacuum.*`, `end\.`, `duration: \d+ s`, `maximum number of tries: \d+`,
				`(?:total )?number of (?:transactions|failed|serialization|deadlock|retries)[^:]*: \d.*`,
				`partition method: \w+`, `partitions: \d+`, `rate limit schedule lag: .*`,
				`(?:latency stddev|initial connection time|average connection time) ?[=:] \S+ ms`,
				`SQL script \d+[:,] .*`, `- (?:weight: |\d+ transactions \(|number of |latency \w+ = ).*`,
				`(?:- )?statement latencies in milliseconds.*`, `\d+\.\d{3,6} (?:\d+ ){0,2}(?:\\\w+ .*|[A-Z]{3,}\b.*|.*;)`),
		},
		finish: func(p *view, records []record) {
			failAborted(p, records, aborted)
			for i := range records {
				if f := records[i].figure(connecting); f != nil && records[i].figure(tps) == nil {
					f.metric = tps
				}
				// A thread for each client is the custom, and says nothing more.
				if records[i].setting("threads") == records[i].setting("clients") {
					records[i].set("threads", "")
				}
			}
		},
	}
	return tool{"pgbench", []string{"tps =", "tps=0", " tps, lat", "latency average"}, func(p *view, at int) []found.Block {
		blocks := lines.read(p, at)
		for i := range blocks {
			blocks[i].Settings = pgbenchSettings(p, blocks[i])
		}
		return blocks
	}}
}

// pgbenchSettings reads the lines of the banner that tell no workloads apart.
func pgbenchSettings(p *view, block found.Block) []found.Setting {
	var settings []found.Setting
	for i := block.First; i <= block.Last; i++ {
		var setting found.Setting
		if version, ok := strings.CutPrefix(p.text(i), "pgbench ("); ok {
			setting = found.Setting{Name: "pgbench", Value: strings.TrimSuffix(version, ")")}
		} else if length, ok := strings.CutPrefix(p.text(i), "duration: "); ok {
			setting = found.Setting{Name: "duration", Value: length}
		}
		if setting.Name != "" && len(settings) < mostBannerLines && !slices.Contains(settings, setting) {
			settings = append(settings, setting)
		}
	}
	return settings
}

const mostBannerLines = 16

const (
	timingLine = `(?:Time|Zeit|Durée ?|Duración|Время): {value} (?:ms|мс)(?: \((?:\d+ d )?[\d:.,]+\))?`
	rowCount   = `\(\d+ (?:rows?|Zeilen?|lignes?|filas?)\)`
)

func explainAnalyze() tool {
	return tool{"EXPLAIN ANALYZE", []string{"xecution Time", "xecution time", "Total runtime", "Planning Time", "Planning time"}, lineTool{
		rules: []*rule{
			result(`(?:[|│"] ?)?(?:Execution [Tt]ime|Total runtime): {value} ms(?: ?[|│"])?`, duration("Execution Time", "ms")),
			result(`(?:[|│"] ?)?Planning [Tt]ime: {value} ms(?: ?[|│"])?`, side(duration("Planning Time", "ms"))),
			noise(rowCount, strings.ReplaceAll(timingLine, "{value}", "{n}"), `[└╚][─═┴╧┘╝]+`,
				`(?:[|│] )?(?:JIT:|Functions: \d|Options: Inlining|Timing: Generation|Trigger .*: time=|Serialization: time=).*`),
		},
		preamble: planAbove,
	}.read}
}

var (
	planNode = part(`\(cost=\d|\(actual\b|\btime=\d+\.\d+\.\.|\b(?:rows|width|loops)=\d|^(?:[|│] )?-> |\(never executed\)`)
	// planDetail is a line that belongs to a node, where its indent is lost.
	planDetail = part(`^(?:[|│] )?(?:(?:[A-Z][\w/-]* )*(?:Key|Cond|Filter|Method|Buffers|Output|Timings|Blocks|Fetches|Searches|Planned|Launched|` +
		`Buckets|Batches|Settings|WAL|Identifier)|Rows Removed by [\w ]+|Worker \d+|Planning):`)
	tableRule = whole(`[-+]{3,}`, `[─═┼╪├┤╞╡┌┐┬]{3,}`)
	planTitle = whole(`(?:[|│] )?(?:QUERY PLAN|QUERY|PLAN)(?: [|│])?`)
	typedSQL  = part(`^\S*[=(-][#>] |;$|^\\\w`)
)

// planAbove returns the first line of the plan above first.
func planAbove(p *view, first int) int {
	unsure := 0
	for i := first - 1; unsure < mostWraps; i-- {
		text := p.text(i)
		switch {
		case planNode.matches(text) || planDetail.matches(text):
			first, unsure = i, 0
		case tableRule.matches(text) && planTitle.matches(p.text(p.above(p.climb(i, tableRule)))):
			return p.climb(p.climb(p.climb(i, tableRule), planTitle), tableRule)
		case text == "" || typedSQL.matches(text):
			return first
		case lines.Indent(p.raw(i)) <= lines.Indent(p.raw(first)) || strings.HasSuffix(text, ":"):
			unsure++
			// What follows the last node and ends in a colon is a person's label.
			if strings.HasSuffix(text, ":") {
				return first
			}
		}
	}
	return first
}

func psqlTiming() tool {
	return tool{"psql", []string{"Time: 0", "Time:  ", "Zeit: 0", "Durée", "Duración: ", "Время: ", "Timing is o"}, lineTool{
		localized: true,
		rules: []*rule{
			result(strings.ReplaceAll(timingLine, "{value}", `(?P<value>\d+[.,]\d{2,3})`), duration("Time", "ms")),
			noise(`(?:Timing|Expanded display|Pager usage) is o(?:n|ff)\.`).starting(),
		},
		preamble: answerAbove,
		finish:   dropChores,
	}.read}
}

var (
	commandTag = whole(`(?:SELECT|UPDATE|DELETE|MERGE|COPY|FETCH|MOVE|INSERT \d+) \d+`,
		`(?:CREATE|DROP|ALTER|TRUNCATE|REFRESH|DISCARD|DECLARE|CLOSE|START|LOCK)(?: [A-Z]+){1,3}`,
		`SET|RESET|BEGIN|COMMIT|ROLLBACK|SAVEPOINT|RELEASE|PREPARE|DEALLOCATE|LOAD|DO|CALL|VACUUM|ANALYZE|REINDEX|CLUSTER|CHECKPOINT|GRANT|REVOKE`)
	serverMessage = whole(`(?:psql:\S+ )?(?:ERROR|NOTICE|WARNING|INFO|LOG|DEBUG|DETAIL|HINT|CONTEXT|LINE \d+): .*`, `\^`, `Cancel request sent`)
	footer        = whole(rowCount)
	expandedRow   = whole(`-\[ RECORD \d+ \][-+]*`, `[\w?]+ \|.*`)
	// chore is the answer to a statement that only prepares the one measured, or that statement.
	chore = whole(`SET|RESET|BEGIN|START TRANSACTION|ROLLBACK|SAVEPOINT|RELEASE|PREPARE|DEALLOCATE|LOAD|GRANT|REVOKE|DISCARD \w+`,
		`CREATE (?:FUNCTION|PROCEDURE|EXTENSION|TYPE|SCHEMA)|ALTER SYSTEM`, `(?i:(?:\S*[=-]\*?[#>] )?(?:set|reset|begin)\b[^;]*;)`)
	serverError = part(`^(?:psql:\S+ )?ERROR: `)
	gaveUp      = part(`ERROR: (?:canceling statement|out of (?:shared )?memory)`)
)

// answerAbove returns the first line of what the server answered, above first.
func answerAbove(p *view, first int) int {
	switch above := p.above(first); {
	case commandTag.matches(p.text(above)):
		first = above
	case footer.matches(p.text(above)):
		first = resultSetAbove(p, above)
	case expandedRow.matches(p.text(above)):
		if top := p.climb(above, expandedRow); strings.HasPrefix(p.text(top), "-[") {
			first = top
		}
	}
	return p.climb(first, serverMessage)
}

func resultSetAbove(p *view, last int) int {
	if first := planAbove(p, last); first < last {
		return first
	}
	for i := last - 1; p.has(i) && !typedSQL.matches(p.text(i)); i-- {
		if tableRule.matches(p.text(i)) {
			if header := p.text(i - 1); header != "" && !typedSQL.matches(header) {
				return i - 1
			}
			return i
		}
	}
	return last
}

// dropChores keeps the time of a SET or of a mistyped statement from counting as a run,
// and that of an INSERT from being pooled with that of a VACUUM.
func dropChores(p *view, records []record) {
	r := &records[0]
	for i := r.first; i < r.last; i++ {
		if text := p.text(i); gaveUp.matches(text) {
			r.status, r.aside.note = bench.Failed, text
		} else if serverError.matches(text) || chore.matches(text) {
			r.figures = nil
		} else if commandTag.matches(text) {
			for j := range records {
				records[j].set("command tag", strings.TrimRight(text, " 0123456789"))
			}
		}
	}
	// Where the answer was trimmed, a lone time right below the statement is its own.
	if len(records) == 1 && r.first == r.last && typedSQL.matches(p.text(r.first-1)) && chore.matches(p.text(r.first-1)) &&
		strings.Contains(p.text(r.first-1), "=# ") {
		r.figures = nil
	}
}
