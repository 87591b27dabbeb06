import sys

from cpkit._cli import main

sys.exit(main())
