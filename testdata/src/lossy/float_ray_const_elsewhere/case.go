package c

import (
	"math/big"

	"fixtures/lossy/float_ray_const_elsewhere/units"
)

// ToRay scales a rate to the contract's fixed point.
func ToRay(rate *big.Float) string {
	ray := new(big.Float).SetPrec(256).SetFloat64(units.Ray) // want "floatprec/constant"
	return ray.Mul(ray, rate).Text('f', 0)
}
