package web

import (
	"log/slog"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

var (
	viewersMetric = prometheus.NewDesc("arbalest_web_viewers", "Open event streams.", nil, nil)
	droppedMetric = prometheus.NewDesc("arbalest_web_viewers_dropped_total", "Streams ended because the viewer stopped reading.", nil, nil)
	refusedMetric = prometheus.NewDesc("arbalest_web_viewers_refused_total", "Streams refused at the cap on viewers.", nil, nil)
)

// Metrics serves Options.Metrics. It is apart from the site so that it can have an address of its own.
func (s *Site) Metrics() http.Handler {
	return promhttp.HandlerFor(s.gatherer, promhttp.HandlerOpts{ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelError)})
}

func (s *Site) Describe(descriptions chan<- *prometheus.Desc) {
	prometheus.DescribeByCollect(s, descriptions)
}

func (s *Site) Collect(metrics chan<- prometheus.Metric) {
	metrics <- prometheus.MustNewConstMetric(viewersMetric, prometheus.GaugeValue, float64(s.hub.audience()))
	metrics <- prometheus.MustNewConstMetric(droppedMetric, prometheus.CounterValue, float64(s.hub.dropped.Load()))
	metrics <- prometheus.MustNewConstMetric(refusedMetric, prometheus.CounterValue, float64(s.hub.refused.Load()))
}
