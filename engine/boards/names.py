"""Invented names. No two start with the same three letters, or are under three slips of typing apart.

A seed's board follows from these lists, so they never change.
"""

_CONTINENTS = """
    Amboria Belmania Cedressa Dornaria Elvonia Falkium Hespende Ithoria Jaspania Lumessa Merraria Novaria
    Ostrium Silvende
"""
_TERRITORIES = """
    Abrago Aethara Aglossa Aldard Arderi Arvund Aurith Avlano Azmen Balmine Birnila Bolvey Bravossa Bremor
    Brynet Burlon Caldund Celdel Cimbun Clavago Corvet Crescun Cyrund Dalmovo Delveri Drava Drelano Dulmara
    Dwelet Ebreri Edrador Emba Erdano Eskia Evrard Fennara Firnago Floruma Frela Fulmor Galveth Gespara
    Glimey Gorvuma Gravine Grelovo Gwynik Haldila Helvossa Holmun Hyrossa Ibreth Idria Ilvovo Imrine Iskith
    Ivron Jorvossa Jurnano Kambel Karvano Kestila Kilmila Kolbet Kreluma Kuvara Larket Lemnet Lindara Lornik
    Lyris Malvon Mirkis Montano Myrila Naldor Nervik Nimbador Nyley Obruma Odrey Olvith Ondet Ormador Oskeri
    Pelmith Pirney Polvago Pravon Pyrano Quarara Plovor Rambor Ravnador Rhovine Rindun Roskano Ruvun
    Salvia Selkis Skaria Solvard Stavuma Sulmuma Svedor Syltik Talmago Tarnia Telvuma Thalara Tirnund
    Torva Trevik Tulmey Tyrara Ulmis Umbret Ursor Valdet Varnon Velmund Vespor Vinda Volmia Wastel Welkine
    Wilmet Wyra Xandik Yambund Yorvor Yelvara Yskor Zanden Zephey Zirna Zorvine Zevis Eblund Ulven Javrik
    Jelmik Nuskun Tavet Rembik Paldano Hurnara Gimbano Fyret Dovia
"""
CONTINENTS = tuple(_CONTINENTS.split())
TERRITORIES = tuple(_TERRITORIES.split())
