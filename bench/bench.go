// Package bench is the model that the other packages share: runs make a series,
// the series measured on one workload with one metric make an experiment, and
// the experiments read from one input make a study.
package bench

// Study is everything that was read from the input.
type Study struct {
	// Title names the whole study: the user's title, else the mail's subject. It may be empty.
	Title       string
	Experiments []Experiment
	// Notes concern the input as a whole, such as a line that could not be read.
	Notes []Note
	// Mail is set where the input was a mail message.
	Mail *Mail
	// Sources hold the decoded text that line numbers refer to.
	Sources []Source
	// Paired means that the input itself says that its runs were interleaved.
	Paired bool
}

// Source is a file, a mail body or an attachment, as text.
type Source struct {
	// Name is what Series.Source holds.
	Name string
	Text string
	// FirstLine is the number of the first line of Text.
	FirstLine int
}

// Experiment is the variants measured on one workload with one metric.
type Experiment struct {
	Title string
	// Group is shared by the experiments of one table, one pasted output or one
	// pair of files. Without one, the experiment is a group of its own.
	Group    string
	Workload string
	Metric   string
	// Unit applies to every figure of the experiment. It is empty where unknown.
	Unit     string
	Quantity Quantity
	Better   Direction
	// Secondary marks a side metric, which follows the main one briefly.
	Secondary bool
	// Varied names the setting that the labels are values of, if there is one.
	Varied string
	// Baselines holds the label of the series that the others are held against.
	// Several labels pool their runs; none means the first series.
	Baselines []string
	// Series are in the order posted.
	Series []Series
	// Notes say what the reader assumed or found amiss.
	Notes []Note
	// Confidence says how far the reading can be trusted. A doubtful experiment
	// has a note of the kind "reading-doubtful", which says what is in doubt and how to settle it.
	Confidence Confidence
	// Sampled marks runs that are samples from within one run, such as the lines
	// of a per-second log. They are not independent, so they prove no change.
	Sampled bool
}

// Confidence says how far the reading of an experiment can be trusted.
type Confidence uint8

// The degrees of confidence.
const (
	Sure     Confidence = iota // the text or the user says what is compared
	Doubtful                   // the evidence is thin, or the text can as well be read another way
)

// String returns "sure" or "doubtful".
func (c Confidence) String() string {
	if c == Doubtful {
		return "doubtful"
	}
	return "sure"
}

// Mail holds the decoded headers that a reply needs.
// Addresses are in RFC 5322 form; message IDs have no angle brackets.
type Mail struct {
	Subject    string
	From       string
	ReplyTo    []string
	To         []string
	Cc         []string
	Date       string
	MessageID  string
	References []string
}

// Note is a remark for the reader of a report.
type Note struct {
	// Kind is a stable name for programs, such as "unreadable-run".
	Kind string
	// Text is one or two whole sentences.
	Text string
	// Remedy says what to do about it, as a sentence. It may be empty.
	Remedy string
}

// String returns the text followed by the remedy.
func (n Note) String() string {
	if n.Remedy == "" {
		return n.Text
	}
	return n.Text + " " + n.Remedy
}
