"""Python's own answer to an exercise on bits, from only what a pupil is shown."""

import math
import re
from itertools import groupby


def rows_shown(question):
    mat = question.mat(question.opening, 3)
    looks = ("bit", "card")
    rows = (
        "".join(str(cell["value"]) for cell in row["cells"] if cell["look"] in looks)
        for row in (mat["rows"] if mat else ())
    )
    return [row for row in rows if row]


def slots(flags):
    return sum(bool(flag) << slot for slot, flag in enumerate(flags))


def is_odd(bits):
    return bits.count("1") % 2


def worked_out(question):
    rows, words = rows_shown(question), question.question.replace("−", "-").replace(",", "")
    bold = re.findall(r"\*\*(.+?)\*\*", words)
    numbers = [int(number) for number in re.findall(r"-?\d+", words)]
    width, first = len(rows[0]) if rows else 0, 0 if "ASCII" in words else 64
    match type(question).__name__:
        case "ReadBits":
            return int(rows[0], 2)
        case "WriteBits":
            return numbers[0]
        case "BitsToHex":
            return hex(int(rows[0], 2))[2:].upper().zfill(width // 4)
        case "DenaryToHex":
            return bytes(numbers).hex().upper()
        case "HexToBits" | "HexToDenary":
            return int(bold[0], 16)
        case "BitsAndBytes":
            size = (
                numbers[0]
                if numbers
                else ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"].index(
                    words.split()[-2]
                )
                + 1
            )
            return size // 8 if bold == ["bytes"] else size * 8
        case "AddBits":
            return int(rows[0], 2) + int(rows[1], 2)
        case "CarryCounters":
            a, b = (int(row, 2) for row in rows)
            return slots(a % 2**place + b % 2**place >= 2**place for place in range(width))
        case "SlideBits":
            return numbers[0] * numbers[1] if "Multiply" in words else numbers[0] // numbers[1]
        case "ShiftBits" | "ShiftEffect":
            zeros = "0" * ["no", "one", "two", "three", "four", "five", "six", "seven"].index(
                bold[0].split()[0]
            )
            if not rows:
                return int("1" + zeros, 2)
            return int(
                (rows[0] + zeros)[-width:] if "left" in words else (zeros + rows[0])[:width], 2
            )
        case "ReadSigned":
            return int.from_bytes([int(rows[0].rjust(8, rows[0][0]), 2)], signed=True)
        case "WriteSigned":
            return numbers[0].to_bytes(signed=True)[0] % 2**width
        case "ReadWord":
            return bytes(int(row, 2) + first for row in rows).decode("ascii")
        case "WriteWord":
            codes = bold[0].encode("ascii")
            return sum((code - first) * 2 ** (at * width) for at, code in enumerate(codes))
        case "NextCode":
            return bold[1].encode("ascii")[0]
        case "CodeCard":
            rank = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"].index(
                bold[0][:-1]
            ) + 2
            return int(f"{'♦♠♥♣'.index(bold[0][-1]):02b}{rank:04b}", 2)
        case "ChangeEndBit":
            bits, at = list(rows[0]), 0 if "most" in words else -1
            bits[at] = "10"[int(bits[at])]
            return int("".join(bits), 2)
        case "CountPixels":
            return numbers[0] * numbers[1] * (4 if "double" in words else 1)
        case "FileUnits":
            given, wanted = re.findall(r"(kilo|mega|giga|)byte", words)
            powers = {"": 0, "kilo": 3, "mega": 6, "giga": 9}
            return numbers[0] * 10 ** powers[given] / 10 ** powers[wanted]
        case "BitsNeeded" | "ColourDepth":
            return math.ceil(math.log2(numbers[0]))
        case "PictureSize":
            bits = numbers[0] * numbers[1] * math.log2(numbers[2])
            return bits / 8 if bold == ["bytes"] else bits
        case "LayPicture":
            notes = "".join(row["note"] for row in question.mat(0, 3)["rows"])
            bits = re.sub(r"(\d)×(\d)(, )?", lambda run: int(run[1]) * run[2], notes)
            return slots(map(int, bits))
        case "PictureBits":
            return "".join(rows)
        case "WriteRuns":
            return "".join(f"{len(list(run))}{bit}" for bit, run in groupby(rows[0]))
        case "SignalSafely":
            return numbers[0] + 16 * is_odd(bin(numbers[0]))
        case "AddParity" | "SpotSlips":
            return slots(map(is_odd, rows["copy" in words :]))
        case "AddParityCards":
            rows = [row[:-1] + str(is_odd(row)) for row in rows[:-1]]
            rows.append("".join(str(is_odd(column)) for column in zip(*rows, strict=True)))
            return slots(map(int, "".join(rows)))
        case "FindTurned":
            columns = list(zip(*rows, strict=True))
            return slots(is_odd(row) and is_odd(column) for row in rows for column in columns)
    raise AssertionError(f"Nothing here can work out {question}")
