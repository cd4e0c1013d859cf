// A picture alone, to learn whether it can be read.
#image(json(bytes(sys.inputs.data)).picture, width: 1cm)
