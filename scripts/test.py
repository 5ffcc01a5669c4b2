"""Set up what the tests need and run them. Arguments go to pytest."""

import os
import sys

from _environment import ROOT, become, prepare

if __name__ == "__main__":
    prepare("test")
    os.chdir(ROOT)
    become("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *sys.argv[1:])
