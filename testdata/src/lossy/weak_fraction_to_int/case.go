package c

import "github.com/go-viper/mapstructure/v2"

// Order is the argument of the place-order call.
type Order struct {
	Quantity int
	Cents    int64
	Express  bool
}

// ParseOrder reads the parameters of a call, where every number is a float64 or text.
func ParseOrder(params map[string]any) (*Order, error) {
	order := &Order{Quantity: 1}
	if err := mapstructure.WeakDecode(params, order); err != nil { // want "mapstructweak/fraction default"
		return nil, err
	}
	return order, nil
}
