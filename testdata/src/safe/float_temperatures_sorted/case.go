package c

import (
	"sort"
	"strconv"
	"strings"
)

type Reading struct {
	Station string
	Celsius float64
}

func Coldest(lines []string) ([]Reading, error) {
	var all []Reading
	for _, line := range lines {
		station, text, _ := strings.Cut(line, ";")
		celsius, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return nil, err
		}
		all = append(all, Reading{station, celsius})
	}
	sort.Slice(all, func(i, j int) bool { return all[i].Celsius < all[j].Celsius })
	return all, nil
}
