package bot

import (
	"github.com/prometheus/client_golang/prometheus"

	"arbalest/persistence"
)

func logSizeGauge(store *persistence.Store) prometheus.Collector {
	return prometheus.NewGaugeFunc(
		prometheus.GaugeOpts{Name: "arbalest_database_wal_bytes", Help: "Size of SQLite's write-ahead log; 0 on PostgreSQL."},
		func() float64 { return float64(store.LogSize()) })
}
