package bench

// Series is the measurements of one variant: its runs or, failing those, a summary.
type Series struct {
	// Label is unique in its experiment.
	Label string
	// Source names the file or attachment that the line numbers refer to.
	// It is empty for standard input.
	Source string
	// Runs are in the order posted, whatever their status.
	Runs []Run
	// Summary is set where the input gives no runs.
	Summary *Summary
	// Step is the value of the last digit printed, or 0 where unknown.
	Step float64
}

// Summary is a mean or a single figure, with what the input says of the runs behind it.
type Summary struct {
	Mean float64
	// SD is the sample standard deviation of the runs, or nil where none is given.
	SD *float64
	// N is the number of runs, or 0 where none is given.
	N    int
	Line int
	// Basis says what the input tells of SD.
	Basis Basis
	// MaxSpread is set where a tool leaves a small spread blank, or cuts its digits off.
	// It is the most that the runs' root mean square deviation can be, as a fraction of Mean.
	MaxSpread float64
}

// Basis says what the input tells of a standard deviation.
type Basis uint8

// The bases of a standard deviation.
const (
	StatedSD  Basis = iota // it is that of the series' own runs, or there is none
	AssumedSD              // it is a "+/-" with no word on what it is
	SharedSD               // it is given once, and stands for the other series too
	ExactSD                // it is 0, since the input declares that the figure does not vary
)

// String returns "stated", "assumed", "shared" or "exact".
func (b Basis) String() string {
	switch b {
	case AssumedSD:
		return "assumed"
	case SharedSD:
		return "shared"
	case ExactSD:
		return "exact"
	default:
		return "stated"
	}
}

// Run is one measurement.
type Run struct {
	// Value is NaN for a failed run that gave no figure.
	Value float64
	// Line counts from 1, and is 0 where unknown.
	Line int
	// Note is what the author wrote beside the figure.
	Note   string
	Status Status
	// Final means that the input states the status, so no rule may change it.
	Final bool
	// Process numbers, from 1, the fork or worker of which this is one iteration, and is 0 where unknown.
	// Where a series has several, their means are what is tested.
	Process int
	// Round numbers, from 1, the round of interleaved runs that this belongs to, and is 0 where unknown.
	Round int
}

// Status says whether a run counts.
type Status uint8

// The statuses of a run.
const (
	Kept   Status = iota // counts, outlier or not
	Marked               // flagged by the author: left out, and put back for a check
	Failed               // reported a failure or collapsed: left out, and always reported
)

// String returns "kept", "marked" or "failed".
func (s Status) String() string {
	switch s {
	case Marked:
		return "marked"
	case Failed:
		return "failed"
	default:
		return "kept"
	}
}
