package c

import (
	"fixtures/lossy/json_through_interface/codec"
)

type Redactor struct{ format codec.Codec }

func NewRedactor() *Redactor { return &Redactor{format: codec.Default()} }

func (r *Redactor) Redact(message []byte) ([]byte, error) {
	fields, err := r.format.Decode(message)
	if err != nil {
		return nil, err
	}
	delete(fields, "password")
	return r.format.Encode(fields)
}
