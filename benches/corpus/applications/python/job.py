"""The job of the Python application: JSON, regular expressions, sorting and hashing."""

import collections
import hashlib
import json
import re

rows = [
    {
        "id": index,
        "name": f"user{index * 7919 % 1009}",
        "tags": [f"t{index % modulus}" for modulus in (3, 5, 7)],
    }
    for index in range(20000)
]
text = json.dumps(rows, sort_keys=True)
counts = collections.Counter(re.findall(r"user\d+", text))
rows = sorted(json.loads(text), key=lambda row: (row["name"], row["id"]))
digest = hashlib.sha256(text.encode()).hexdigest()
print(len(text), counts.most_common(3), rows[100], digest)
