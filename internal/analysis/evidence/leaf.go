package evidence

import (
	"go/types"

	"github.com/precisionvet/precisionvet/internal/analysis/flow"
)

// A Leaf is a number or a string in the target of a decode.
type Leaf struct {
	Name  string // of its field or its type; empty if it has neither
	Type  *types.Basic
	InMap bool // it is a value of a map, so the input picks its key

	Unseen         bool // the target comes from another package, and this is one that it may have
	Untyped        bool // the source can hold a value of any type for it
	ByDefault      bool // weak mode is the library's default, and not the author's choice
	NumbersChecked bool // a hook of the author's looks at the numbers that go into other numbers
}

// These signals look at the leaf that a weak decode fills.
var (
	OrdinarySetting = &Signal{
		Name: "ordinary-setting", Effect: Lowers,
		Reason: "nearly every user of viper or koanf has such a setting, and it is seldom given a value of another type",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			leaf, kind := loss.Leaf, loss.Leaf.Type.Kind()
			isPlain := kind == types.Int || kind == types.Int64 || kind == types.String && !leaf.InMap
			return leaf.ByDefault && (isPlain || leaf.Unseen)
		},
	}

	FloatTarget = &Signal{
		Name: "float-target", Effect: Lowers, Reason: "the target is a float64, or a float32 that no caller in sight has",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			return loss.Leaf.Type.Kind() == types.Float64 || loss.Leaf.Unseen
		},
	}

	AddressField = &Signal{
		Name: "address-field", Effect: Lowers, Reason: "the field is named like a host, a path or an ID, for which nobody writes true",
		Holds: func(_ *flow.Package, loss *Loss) bool {
			return loss.Leaf.Untyped && !loss.Leaf.InMap && addressWords.in(loss.Leaf.Name)
		},
	}

	VersionField = &Signal{
		Name: "version-field", Effect: Raises, Reason: "the field is named like a version, which people write without quotes",
		Holds: func(_ *flow.Package, loss *Loss) bool { return versionWords.in(loss.Leaf.Name) },
	}

	NumbersChecked = &Signal{
		Name: "numbers-checked", Effect: Dismisses, Reason: "a hook checks the decode's numbers, and leaves them free to become text",
		Holds: func(_ *flow.Package, loss *Loss) bool { return loss.Leaf.NumbersChecked && !loss.Witness.Everyday },
	}

	FileModeField = &Signal{
		Name: "file-mode-field", Effect: Lowers, Reason: "the field is named like a file mode, where octal is meant",
		Holds: func(_ *flow.Package, loss *Loss) bool { return modeWords.in(loss.Leaf.Name) },
	}

	Validator = &Signal{
		Name: "validator", Effect: Lowers, Reason: "the decoded value stays in a function that is named like a validator",
		Holds: func(p *flow.Package, loss *Loss) bool {
			later := loss.Uses.Where(func(use flow.Use) bool { return use.Instr != loss.Step })
			return later.All(func(use flow.Use) bool {
				return validationWords.in(p.NameOf(use.Instr.Parent())) && !use.Is(flow.Returned|flow.Stored|flow.Encoded)
			})
		},
	}
)

var (
	addressWords    = newVocabulary("host hostname addr address url uri endpoint path dir file cert certificate pem jwt email id type kind")
	versionWords    = newVocabulary("version release revision semver")
	modeWords       = newVocabulary("mode perm permission umask")
	validationWords = newVocabulary("validate validator validation")
)
