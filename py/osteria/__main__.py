from osteria.cli import main

raise SystemExit(main())
