list = { $first }, { $second }
sentences = { $first } { $second }
side-by-side = { $first } · { $second }
caption-read-out = { $caption }.
