"""What every game uses: state, agenda, prompts, orders and their grammar, dice and boards."""
