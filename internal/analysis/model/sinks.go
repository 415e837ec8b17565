package model

var sinks = []Library{
	{Paths: []string{"github.com/vmihailenco/msgpack"}, Rows: map[string]Row{
		"Marshal Encoder.Encode Encoder.EncodeFloat64 Encoder.EncodeFloat32": {Role: Encodes | Reflects},
	}},
	{Paths: []string{"google.golang.org/protobuf/encoding/protojson"}, Rows: map[string]Row{
		"Marshal Format MarshalOptions.Marshal MarshalOptions.Format": {Role: Encodes | QuotesWide},
	}},
	{Paths: []string{"github.com/spf13/cast"}, Rows: map[string]Row{
		"ToString ToStringE": {Role: Prints | Reflects},
	}},
	{
		Paths: []string{"github.com/prometheus/client_golang/", "go.opentelemetry.io/otel/", "github.com/rcrowley/go-metrics"},
		Rows:  map[string]Row{"*": {Role: Approximates}},
	},
	{
		Paths: []string{"go.uber.org/zap/", "github.com/rs/zerolog/", "github.com/sirupsen/logrus", "github.com/pkg/errors", "golang.org/x/text/message"},
		Rows:  map[string]Row{"*": {Role: Logs}},
	},
}
