"""The offline map builder: from Natural Earth and a recipe to the art under render/."""
