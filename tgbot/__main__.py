from tgbot.cli.main import main

main()
