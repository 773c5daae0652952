// Invented ships with counted and placed turrets, and terse specs, in the short form of wordings.ts.
const armed = (words: string, mounts: string): [string, string] => [
  `Avocet\n\nUsing an 800-ton hull, it makes Jump-2 and 3-G. ${words}`,
  `Avocet, 800, 3, 2, EE: ${mounts}`,
];

export const TURRET_WORDINGS: Record<string, [text: string, ...ships: string[]][]> = {
  "turrets counted, then armed": [
    armed("It has four hardpoints. Each has a double beam laser turret.", "BB BB BB BB"),
    armed("It has eight hardpoints, all with single pulse laser turrets.", "P P P P P P P P"),
    armed("Three triple turrets are installed. All three mount beam lasers.", "BBB BBB BBB"),
    armed("There are two double turrets. Both carry a pulse laser and a sandcaster.", "PS PS"),
    armed("It has four triple turrets. Two have beam lasers, the other two have missile racks.", "BBB BBB MMM MMM"),
    armed(
      "It has two triple turrets. The first holds three pulse lasers. The second holds three sandcasters.",
      "PPP SSS",
    ),
    armed("Three hardpoints are provided, each fitted with a triple missile turret.", "MMM MMM MMM"),
    armed("It has two turrets. They are armed with two beam lasers apiece.", "BB BB"),
    armed("It has three double turrets. One is fitted with sandcasters and the rest with pulse lasers.", "SS PP PP"),
    armed("It has two hardpoints, each with two laser turrets.", "B B B B"),
    armed("Each of its three hardpoints carries a double pulse laser turret.", "PP PP PP"),
  ],
  "turrets counted by their places": [
    armed("Port and starboard double beam laser turrets are fitted.", "BB BB"),
    armed("It has four single beam laser turrets (two on each side).", "B B B B"),
    armed("It has two single beam laser turrets, one on each wing.", "B B"),
    armed("It has a turret with twin pulse lasers and a sandcaster.", "PPS"),
    armed("The port and starboard turrets have two pulse lasers each.", "PP PP"),
    armed("It has a port and a starboard double laser turret.", "BB BB"),
    armed("It has fore and aft double laser turrets.", "BB BB"),
    armed("Each wing carries a double pulse laser turret.", "PP PP"),
    armed("It has a pulse laser turret on each wing.", "P P"),
    armed("Dorsal and ventral triple turrets each carry three missile racks.", "MMM MMM"),
    armed("The dorsal turret has two beam lasers and the ventral turret has two sandcasters.", "BB SS"),
    armed("It has two double pulse laser turrets on each side.", "PP PP PP PP"),
    armed("It has triple beam laser turrets port and starboard.", "BBB BBB"),
  ],
  "mixed and listed turrets": [
    armed("It has 2x triple turrets (beam/missile/sand).", "BMS BMS"),
    armed("Armament is a pair of twin pulse laser turrets and one particle barbette.", "PP PP A"),
    armed("It has one triple turret w/ 2 beam lasers & 1 sandcaster.", "BBS"),
    armed("It has three mixed turrets, each with a beam laser, a missile rack and a sandcaster.", "BMS BMS BMS"),
    armed("\nWeapons:\n- Turret 1: 3x Beam Laser\n- Turret 2: 2x Missile Rack, 1x Sandcaster", "BBB MMS"),
    armed("\nTurrets 1-3: triple beam laser\nTurret 4: triple sandcaster", "BBB BBB BBB SSS"),
    armed("It has 4 triple turrets (2 beam laser, 1 missile, 1 sandcaster).", "BBB BBB MMM SSS"),
    armed("It has half a dozen single beam laser turrets.", "B B B B B B"),
    armed("It has two dual pulse laser turrets and a triple sand turret.", "PP PP SSS"),
    [
      "Knot\nHull\t300 tons\t\t15\nM-Drive\tThrust 2\t6\t12\nWeapons\t2 × Double Turret (Beam Laser + Sandcaster)\t2\t2.5\n\tFixed Mount (Missile Rack)\t0\t0.85",
      "Knot, 300, 2, 0, EE: BS BS M",
    ],
    [
      "Ruff\nHull\t400 tons\t\t20\nM-Drive\tThrust 2\t8\t16\nWeapons\tHardpoints #1-2 Triple Turret (pulse lasers)\t2\t8\n\tHardpoints #3 & #4 Double Turret (sandcasters)\t2\t2",
      "Ruff, 400, 2, 0, EE: PPP PPP SS SS",
    ],
  ],
  "terse specs": [
    ["Dunlin\n400dt, J-3, 4G, Armour 6, TL13\n2 triple beam turrets", "Dunlin, 400, 4, 3, D: BBB BBB"],
    ["[b]Godwit[/b]\n[list]\n[*]Hull: 300 dtons\n[*]Jump: 2\n[*]Thrust: 4\n[/list]", "Godwit, 300, 4, 2, EE:"],
    ["Curlew\n1.2 kton hull, jump 3, thrust 2", "Curlew, 1200, 2, 3, EE:"],
    ["Whimbrel\nDisplacement: 600 Td\nPerformance: Jump-3, 2-G\nArmor: none", "Whimbrel, 600, 2, 3, EE:"],
    ["Snipe\n\nA 100 ton scout that does two parsecs per jump and pulls 2 gees.", "Snipe, 100, 2, 2, EE:"],
    ["Plover\n200 dtons | J2 | M2 | Armor 2 | 1x double pulse turret", "Plover, 200, 2, 2, E: PP"],
    ["Lapwing\nSize: 5k dtons\nJump: J4\nManeuver: 6G", "Lapwing, 5000, 6, 4, EE:"],
  ],
  "tables, boxes and pages": [
    [
      "Dotterel\n| Hull | 200 dton, streamlined | 12 |\n|---|---|---|\n| M-Drive | Thrust: 2 | 8 |\n| J-Drive | Rating 2 | 22 |\n| Armour | None | - |",
      "Dotterel, 200, 2, 2, EE:",
    ],
    [
      "Phalarope\nTL15 Tons Cost (MCr)\nHull 1 000 tons, Standard - 50\nM-Drive Thrust 6 60 120\nJ-Drive Jump 4 105 157.5\nCargo 40 -",
      "Phalarope, 1000, 6, 4, EE:",
    ],
    [
      "Turnstone\nHull,400 tons,,20\nJump Drive,Jump 2 (early prototype),25,37\nManeuver Drive,2 G,8,16\nWeapons,None,,",
      "Turnstone, 400, 2, 2, EE:",
    ],
    [
      "{{InfoboxShip\n|name = Sanderling\n|size = 400 [[Ton]]s\n|jump = [[Jump-2|J-2]]\n|g = 3 G\n|hp = 4\n}}",
      "Sanderling, 400, 3, 2, EE:",
    ],
    [
      "{{Infobox ship\n| name = Redshank\n| tonnage = 1,250<ref>Fleet list</ref>\n| jump = 3 <!-- was 2 -->\n| acceleration = 4\n}}",
      "Redshank, 1250, 4, 3, EE:",
    ],
    [
      "<html><body><h1>Greenshank</h1><dl><dt>Tonnage</dt><dd>300</dd><dt>Jump</dt><dd>2</dd><dt>Thrust</dt><dd>3</dd></dl></body></html>",
      "Greenshank, 300, 3, 2, EE:",
    ],
    [
      "<html><body><h2>Woodcock</h2><p>A 200&nbsp;ton hull with Jump&#8209;2 and <b>2</b>-G.</p><ul><li>2 &times; double beam laser turrets</li></ul></body></html>",
      "Woodcock, 200, 2, 2, EE: BB BB",
    ],
  ],
};
