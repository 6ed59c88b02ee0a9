"""The coach beside the table: hints, the chart and the count."""
