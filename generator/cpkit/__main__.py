import sys

from cpkit.cli.parser import main

sys.exit(main())
