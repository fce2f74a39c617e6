package bot

import (
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// figures is one reading of /metrics.
type figures string

func scrape(tb testing.TB, site string) figures {
	tb.Helper()
	response, err := http.Get(site + "/metrics")
	if err != nil {
		tb.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		tb.Fatal(response.Status, err)
	}
	return figures(body)
}

// sum adds up the series of a metric, or those of them with a label such as outcome="failed".
func (f figures) sum(metric string, label ...string) (total float64) {
	for _, series := range regexp.MustCompile(`(?m)^`+metric+`(\{.*\})? (\S+)$`).FindAllStringSubmatch(string(f), -1) {
		if value, err := strconv.ParseFloat(series[2], 64); err == nil && strings.Contains(series[1], strings.Join(label, "")) {
			total += value
		}
	}
	return total
}
