package c

// Item is a product as the catalogue lists it.
type Item struct {
	SKU   string
	Price float64
	Qty   int64
}

// Cart collects what the customer is charged.
type Cart struct{ TotalCents int64 }

func (c *Cart) Add(items ...Item) {
	for _, it := range items {
		each := int64(it.Price * 100) // want `floatprec/scaled default`
		c.TotalCents += each * it.Qty
	}
}
