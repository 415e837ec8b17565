package model

var sinks = []Library{
	{Paths: []string{"github.com/vmihailenco/msgpack"}, Rows: map[string]Row{
		"Marshal Encoder.Encode Encoder.EncodeFloat64 Encoder.EncodeFloat32": {Role: Encodes | Reflects},
	}},
	{Paths: []string{"google.golang.org/protobuf/encoding/protojson"}, Rows: map[string]Row{
		"Marshal Format MarshalOptions.Marshal MarshalOptions.Format": {Role: Encodes | QuotesWide},
	}},
	{Paths: []string{"github.com/spf13/cast"}, Rows: map[string]Row{
		"ToString ToStringE ToStringSlice ToStringSliceE ToStringMapString ToStringMapStringE": {Role: Prints | Reflects},
	}},
	{
		Paths: []string{
			"github.com/prometheus/client_golang/", "go.opentelemetry.io/otel/", "github.com/rcrowley/go-metrics",
			"github.com/armon/go-metrics", "github.com/hashicorp/go-metrics/", "github.com/DataDog/datadog-go/", "github.com/go-kit/kit/metrics/", "go.opencensus.io/",
		},
		Rows: map[string]Row{"*": {Role: Approximates}},
	},
	{
		Paths: []string{
			"go.uber.org/zap/", "github.com/rs/zerolog/", "github.com/sirupsen/logrus", "github.com/pkg/errors", "golang.org/x/text/message",
			"k8s.io/klog", "github.com/golang/glog", "github.com/go-logr/logr", "github.com/go-kit/log/", "github.com/go-kit/kit/log/", "github.com/hashicorp/go-hclog",
			"github.com/hashicorp/terraform-plugin-log/", "github.com/ethereum/go-ethereum/log", "github.com/cockroachdb/errors", "golang.org/x/xerrors",
		},
		Rows: map[string]Row{"*": {Role: Logs}},
	},
}
