version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - dupl
    - errname
    - errorlint
    - funlen
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - makezero
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      # The layers: internal/input, then parse, then internal/job.
      rules:
        input:
          files: ["**/internal/input/**"]
          deny:
            - pkg: github.com/benchsig/benchsig/parse
              desc: internal/input is below it
            - pkg: github.com/benchsig/benchsig/verdict
              desc: internal/input is below it
            - pkg: github.com/benchsig/benchsig/render
              desc: internal/input is below it
            - pkg: github.com/benchsig/benchsig/internal/job
              desc: internal/input is below it
        parse:
          files: ["**/parse/**"]
          deny:
            - pkg: github.com/benchsig/benchsig/internal/job
              desc: parse is below it
    errcheck:
      # These keep their first error for Flush, or cannot fail.
      exclude-functions:
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteRune
        - (*bufio.Writer).WriteString
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    funlen:
      lines: 70
      statements: 50
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # A table of cases is as long as it needs to be.
      - path: _test\.go
        linters: [funlen, dupl]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
