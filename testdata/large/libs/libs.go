// Package libs uses the libraries that are too large to build in every test run.
package libs

import (
	"context"
	"math/big"
	"strconv"

	"github.com/apache/arrow-go/v18/arrow/decimal128"
	"github.com/apache/arrow-go/v18/arrow/decimal256"
	"github.com/bytedance/sonic"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func Cell(n decimal128.Num) string {
	return strconv.FormatFloat(n.ToFloat64(2), 'f', -1, 64) // want `floatprec/narrowed`
}

func WideCell(n decimal256.Num) string {
	return strconv.FormatFloat(n.ToFloat64(2), 'f', -1, 64) // want `floatprec/narrowed`
}

func Copy(doc []byte) ([]byte, error) {
	var v any
	if err := sonic.Unmarshal(doc, &v); err != nil { // want `jsonnumber/encoded`
		return nil, err
	}
	return sonic.Marshal(v)
}

func Paid(tx *types.Transaction) (uint64, error) {
	return tx.Value().Uint64(), nil // want `intwidth/big default`
}

func Price(tx *types.Transaction) *big.Int { return tx.Value() }

func Funds(ctx context.Context, client *ethclient.Client, account common.Address) (uint64, error) {
	balance, err := client.BalanceAt(ctx, account, nil)
	if err != nil {
		return 0, err
	}
	return balance.Uint64(), nil // want `intwidth/big default`
}

func ASN(d *schema.ResourceData) (int32, error) {
	return int32(d.Get("asn").(int)), nil // want `intwidth/narrowed`
}
