package c

import "github.com/go-viper/mapstructure/v2"

// Plan is the typed form of a deployment.
type Plan struct {
	Name     string
	Replicas int
	Public   Toggle
}

// Row is a plan as a report shows it.
type Row struct{ Name, Replicas, Public string }

// Export copies a plan into a report row.
func Export(p Plan) (Row, error) {
	var row Row
	err := mapstructure.WeakDecode(p, &row) // want "boolstring/weak-bool default"
	return row, err
}
