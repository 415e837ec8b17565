package c

import "fixtures/lossy/int_parsed_in_subpackage/env"

// Pool sizes a connection pool.
type Pool struct {
	MaxConns int32
	MaxBytes int64
}

// LoadPool reads the pool's settings.
func LoadPool(vars map[string]string) (*Pool, error) {
	conns, err := env.Int(vars, "MAX_CONNS", 10)
	if err != nil {
		return nil, err
	}
	size, err := env.Int(vars, "MAX_BYTES", 1<<20)
	if err != nil {
		return nil, err
	}
	return &Pool{MaxConns: int32(conns), MaxBytes: size}, nil // want "intwidth/narrowed"
}
