"""The functions behind `gridwright.__all__`, which the front ends use too."""
