"""Runs one mapping's query on Spark. Sluice hands this script to spark-submit.

Usage: driver.py FOLDER. The folder holds job.json and source.jsonl, and gets result/ or fault.txt.
"""
import decimal
import importlib
import json
import sys
from pathlib import Path
from typing import Any, Optional

OPTIMISER = "org.apache.spark.sql.catalyst.optimizer."
SETTINGS = {
    # The query tells a failed row by NULL, and spells its own offsets.
    "spark.sql.ansi.enabled": "false",
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.variable.substitute": "false",
    # Each part of an expression is a column so that it is computed once. This rule would copy it to all its uses.
    "spark.sql.optimizer.excludedRules": OPTIMISER + "CollapseProject",
}


def decimal128(operation: str, first: Optional[str], second: Optional[str]) -> Optional[str]:
    """IEEE decimal arithmetic on numbers as SparkQuery.h describes them. None where it gives no ordinary number."""
    context = decimal.Context(prec=34, Emin=-6143, Emax=6144, rounding=decimal.ROUND_HALF_EVEN,
                              traps=[decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow,
                                     decimal.Subnormal])

    def read(text: str) -> decimal.Decimal:
        digits, _, exponent = text.partition("^")
        number = context.create_decimal(digits)
        return context.quantize(number, decimal.Decimal(f"1e{exponent}")) if exponent else number

    if first is None or second is None:
        return None
    try:
        a, b = read(first), read(second)
        if operation == "round":
            if b != b.to_integral_value() or abs(b) > 34:
                return None
            result = a.quantize(decimal.Decimal(f"1e{-int(b)}"), decimal.ROUND_HALF_UP, context)
        else:
            result = a if operation == "read" else getattr(context, operation)(a, b)
    except decimal.DecimalException:
        return None
    sign, digits, last_place = result.as_tuple()
    exponent = int(last_place)
    if -len(digits) - 34 <= exponent <= 34:
        text = f"{result if result else result.copy_abs():f}"
    elif result:
        text = f"{decimal.Decimal((sign, digits, 0))}e{exponent}"
    else:
        return None
    return f"n{text}^{exponent}" if exponent > 0 else f"n{text}"


def run(spark: Any, job: dict[str, Any], folder: Path) -> None:
    # Executors see the cluster's file system, which is this machine's own only if the master is local.
    hadoop_path = spark._jvm.org.apache.hadoop.fs.Path
    shared = hadoop_path(str(folder / "shared"))
    files = shared.getFileSystem(spark._jsc.hadoopConfiguration())
    source, result = hadoop_path(shared, "source"), hadoop_path(shared, "result")
    files.mkdirs(shared, spark._jvm.org.apache.hadoop.fs.permission.FsPermission("700"))
    try:
        files.moveFromLocalFile(hadoop_path(str(folder / "source.jsonl")), source)
        spark.udf.register("decimal128", decimal128, "string")
        spark.read.json(source.toString(), job["schema"], mode="FAILFAST").createTempView("source")
        spark.sql(job["query"], args=job["parameters"]).cache().createTempView("mapped")
        rows = spark.sql("SELECT * FROM mapped WHERE keep <> 'bfalse' ORDER BY n")
        rows.write.json(result.toString(), compression="none")
        files.copyToLocalFile(False, result, hadoop_path(str(folder / "result")), True)
    finally:
        files.delete(shared, True)
    for part in list((folder / "result").glob("part-*.json")):
        part.rename(part.with_suffix(".jsonl"))
    (folder / "result" / "_SUCCESS").touch()


def main() -> None:
    folder = Path(sys.argv[1])
    job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
    # Only spark-submit provides this module, so it cannot be known to a type checker.
    builder = importlib.import_module("pyspark.sql").SparkSession.builder
    settings = {**SETTINGS, "spark.sql.warehouse.dir": (folder / "warehouse").as_uri()}
    try:
        with builder.appName(job["name"]).config(map=settings).getOrCreate() as spark:
            run(spark, job, folder)
    except Exception as error:
        (folder / "fault.txt").write_text(" ".join(str(error).split())[:600], encoding="utf-8")
        raise


if __name__ == "__main__":
    main()
