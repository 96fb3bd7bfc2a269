"""The benchmark's mapping, as one would write it in Python. Usage: mapping.py SOURCE TARGET"""
import csv
import sys
from decimal import Decimal


def main() -> None:
    with (open(sys.argv[1], encoding="utf-8", newline="") as source,
          open(sys.argv[2], "w", encoding="utf-8", newline="") as target):
        rows = csv.reader(source)
        next(rows)
        write = csv.writer(target, lineterminator="\n").writerow
        write(["order", "day", "customer", "note", "item", "total"])
        for order, day, customer, region, sku, quantity, price, note in rows:
            if region != "north" and (count := int(quantity)) > 1:
                write([order, day, customer, note, region + "/" + sku, count * Decimal(price)])


if __name__ == "__main__":
    main()
