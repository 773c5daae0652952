// Invented ships in wrapped tables and loose sentences, in the short form of wordings.ts.
export const UNTIDY_WORDINGS: Record<string, [text: string, ...ships: string[]][]> = {
  "a component table with wrapped rows": [
    [
      "Dunnock\nTL12 Tons Cost (MCr)\nHull 400 tons,\nStreamlined — 24\nArmour Crystaliron,\nArmour: 4 20 4.8\nM-Drive Thrust 4 16 32\nJ-Drive Jump 3 35 52.5\nWeapons Triple Turrets (pulse\nlasers) x2 2 8\nTriple Turrets (missile\nracks) x2 2 6.5\nCargo 38 —",
      "Dunnock, 400, 4, 3, D: PPP PPP MMM MMM",
    ],
    [
      "Siskin\nTL12\nTons\nCost (MCr)\nHull\n100 tons, Streamlined\n-\n6\nArmour\nCrystaliron, Armour: 4\n5\n1.2\nM-Drive\nThrust 2\n2\n4\nJ-Drive\nJump 2\n10\n15\nWeapons\nDouble Turret (beam lasers)\n1\n1.5\nCargo\n12\n-",
      "Siskin, 100, 2, 2, D: BB",
    ],
    [
      "Linnet Tons Price (MCr)\nHull 400 tons Hull 8 16\nStructure 8\nArmour None\nJump Drive C Jump 1 20 30\nManoeuvre Drive C Thrust 1 5 12\nPower Plant C 10 24\nWeapons Hardpoint #1 Triple Turret (2 x beam laser,\n1 x sandcaster) 1 3.25\nHardpoint #2 Single Turret (missile rack) 1 0.95\nHardpoint #3 Empty\nCargo 205 tons 205",
      "Linnet, 400, 1, 1, EE: BBS M",
    ],
    [
      "Twite\nTL 14 TONS COST (MCR)\nHull 600 tons, Standard – 30\nArmour Bonded Superdense, Armour: 10 48 24\nM-Drive Thrust 5 (energy\nefficient x2) 30 75\nJ-Drive Jump–3 (decreased\nfuel) 50 82.5\nWeapons Particle Barbettes x2 10 16\nTriple Turret (beam lasers,\naccurate) x 2 2 6\nCargo 20 –",
      "Twite, 600, 5, 3, B: A A BBB BBB",
    ],
    [
      "Serin\nTL12 Tons Cost (MCr)\nHull 200 tons, Standard — 10\nM-Drive Thrust 1 2 4\nJ-Drive Jump 2 15 22.5\nWeapons Triple Turret 1 1\n- Beam Laser x2 — 1\n- Sandcaster — 0.25\nDouble Turret 1 0.5\n- Missile Rack x2 — 1.5\nCargo 64 —",
      "Serin, 200, 1, 2, EE: BBS MM",
    ],
    [
      "Redpoll\nTL12 Tons Cost (MCr)\nHull 300 tons, Standard - 15\nManoeuvre\nDrive Thrust 3 9 18\nJump\nDrive Jump 2 20 30\nWeapons Double Turret (pulse lasers) 1 2.5\nCargo 50 -",
      "Redpoll, 300, 3, 2, EE: PP",
    ],
    [
      "Brambling\nHull ........ 200 tons, streamlined ..... 12\nArmour ...... Crystaliron 4 ..... 2.4\nM-Drive ..... Thrust 2 ..... 8\nJ-Drive ..... Jump 1 ..... 15\nWeapons ..... Double turret (beam lasers) x2 ..... 3",
      "Brambling, 200, 2, 1, D: BB BB",
    ],
    [
      "Crossbill\nTL13 Tons Cost (MCr)\nHull 500 tons, Standard - 25\nM-Drive Thrust 3 15 30\nJ-Drive Jump 2 30 45\nWeapons Triple Turrets (beam lasers)\nx3\n3 7.5\nSingle Turret (sandcaster) 1 0.45\nCargo 90 -",
      "Crossbill, 500, 3, 2, EE: BBB BBB BBB S",
    ],
    [
      "Hawfinch\nTL12 Tons Cost (MCr)\nHull 200 tons, Streamlined - 12\nM-Drive Thrust 2 4 8\nJ-Drive Jump 2 15 22.5\n117\nHIGH GUARD\nWeapons Double Turret (beam laser/sandcaster) x2 2 2.5\nCargo 60 -\nPower Requirements\nBasic Ship Systems 40\nManoeuvre Drive 40\nJump Drive 40\nWeapons 10",
      "Hawfinch, 200, 2, 2, EE: BS BS",
    ],
    [
      'Pipit\nTL12\t\tTons\tCost\nHull\t300 tons\t-\t15\nM-Drive\tThrust 2\t6\t12\nJ-Drive\tJump 1\t12.5\t18\nWeapons\t"Triple Turret (beam lasers) x2\nDouble Turret (missile racks)"\t"2\n1"\t"5\n2"\nCargo\t\t80\t-',
      "Pipit, 300, 2, 1, EE: BBB BBB MM",
    ],
    [
      "# Wagtail\n| TL12 | | Tons | MCr |\n|---|---|---|---|\n| Hull | 300 tons<br>Streamlined | - | 18 |\n| M-Drive | Thrust 2 | 6 | 12 |\n| J-Drive | Jump 2 | 20 | 30 |\n| Weapons | Triple Turret (pulse lasers) ×2<br>Single Turret (sandcaster) | 2<br>1 | 8<br>0.45 |",
      "Wagtail, 300, 2, 2, EE: PPP PPP S",
    ],
    [
      "Dipper\nTL12 Tons Cost (MCr)\nHull 100 tons, Streamlined - 6\nM-Drive Thrust: 3 3 6\nJ-Drive None - -\nWeapons Triple Turret (missile rack, pulse laser,\nsandcaster) 1 3\nCargo 9 -",
      "Dipper, 100, 3, 0, EE: PMS",
    ],
  ],
  "specs from a forum": [
    [
      "Stonechat\n400dt, streamlined, J-2, M-4, PP-4, Armor 4\n2x triple beam turrets, 2x triple missile turrets",
      "Stonechat, 400, 4, 2, D: BBB BBB MMM MMM",
    ],
    [
      "[b]Whinchat[/b]\n[list]\n[*]Hull: 200 dTons\n[*]Jump: 2\n[*]Maneuver: 2G\n[*]Weapons: 2 dual pulse laser turrets\n[/list]",
      "Whinchat, 200, 2, 2, EE: PP PP",
    ],
    [
      "Wheatear\nDisplacement - 600 tons\nJump - 3\nAcceleration - 2G\nArmament - four triple turrets (beam lasers)",
      "Wheatear, 600, 2, 3, EE: BBB BBB BBB BBB",
    ],
    [
      "Redstart\n\nShe's a 300 dton escort that does jump 2 and pulls 5 gees. Armour is 6 points of crystaliron. Guns are a pair of triple pulse laser turrets.",
      "Redstart, 300, 5, 2, D: PPP PPP",
    ],
    ["Ouzel\n1.2 kton hull, J3 M2, 4 triple sand turrets", "Ouzel, 1200, 2, 3, EE: SSS SSS SSS SSS"],
    [
      "Fieldfare\nTonnage: 200\nDrives: Jump-2, Maneuver-1, Power-2\nTurret 1: 2 beam lasers\nTurret 2: missile rack + sandcaster",
      "Fieldfare, 200, 1, 2, EE: BB MS",
    ],
    [
      "Redwing\nSize: 400 dT\nPerformance: 3G / J1\nHardpoints: 4 (2 used)\nWeapons: 2x Triple Turret w/ 3x Beam Laser each",
      "Redwing, 400, 3, 1, EE: BBB BBB",
    ],
    [
      "Blackcap\nHull: 100 tons\nJ-Drive: A (Jump-2)\nM-Drive: B (4G)\nArmor: none\nWeapons: one double turret, unarmed",
      "Blackcap, 100, 4, 2, EE:",
    ],
    ["Goldcrest\n50 dtons | Thrust 6 | No jump | Armour 4 | 1x fixed pulse laser", "Goldcrest, 50, 6, 0, D: P"],
  ],
  "an infobox or a page": [
    [
      "{{Infobox ship\n| name = [[Firecrest]] class Scout\n| tonnage = 1,000 [[dton]]s\n| jump = [[Jump-3]]\n| maneuver = 2 [[G]]\n| armament = 2 triple beam laser turrets<br/>1 double missile turret\n}}",
      "Firecrest class Scout, 1000, 2, 3, EE: BBB BBB MM",
    ],
    [
      "{{InfoboxShip\n|name = Nuthatch\n|size = 400 <!-- was 300 -->\n|g = 3<ref>Supplement 7, p. 12</ref>\n|jump = J-2\n|cargo = {{formatnum:120}}\n}}",
      "Nuthatch, 400, 3, 2, EE:",
    ],
    [
      "Treecreeper class Courier\nType: XC Courier\nSize\t200 Tons\nHull\tNeedle Hull\nJump\tJ-4\nManeuver\t2 G\nHardpoints\t2\nCargo\t10 Tons",
      "Treecreeper class Courier, 200, 2, 4, EE:",
    ],
    [
      "<!DOCTYPE html><html><head><title>Shrike - Shipyard</title></head><body><h1>Shrike</h1><dl><dt>Tonnage</dt><dd>300</dd><dt>Jump</dt><dd>2</dd><dt>Thrust</dt><dd>4</dd><dt>Weapons</dt><dd>2 triple pulse laser turrets</dd></dl></body></html>",
      "Shrike, 300, 4, 2, EE: PPP PPP",
    ],
    [
      '<html><body><h2>Waxwing</h2><table><tr><th colspan="2">TL12</th><th>Tons</th><th>Cost</th></tr><tr><td>Hull</td><td>200&nbsp;tons</td><td>&mdash;</td><td>10</td></tr><tr><td>M-Drive</td><td>Thrust 2</td><td>4</td><td>8</td></tr><tr><td>J-Drive</td><td>Jump 1</td><td>10</td><td>15</td></tr><tr><td rowspan="2">Weapons</td><td>Double Turret (beam lasers)</td><td>1</td><td>1.5</td></tr><tr><td>Single Turret (sandcaster)</td><td>1</td><td>0.45</td></tr></table></body></html>',
      "Waxwing, 200, 2, 1, EE: BB S",
    ],
    [
      "<html><body><h3>Oriole</h3><p><b>Hull:</b> 400 tons<br><b>Jump:</b> 1<br><b>Thrust:</b> 3</p><p><b>Weapons:</b></p><ul><li>2 &times; triple beam laser turret</li><li>1 &times; double sandcaster turret</li></ul></body></html>",
      "Oriole, 400, 3, 1, EE: BBB BBB SS",
    ],
  ],
  "turrets counted, and then armed": [
    [
      "Jay\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. Four triple turrets are installed. Two carry beam lasers and two carry missile racks.",
      "Jay, 400, 2, 1, EE: BBB BBB MMM MMM",
    ],
    [
      "Chough\n\nUsing a 300-ton hull, it makes Jump-1 and 2-G. It has three double turrets. All of them mount pulse lasers.",
      "Chough, 300, 2, 1, EE: PP PP PP",
    ],
    [
      "Rook\n\nUsing a 200-ton hull, it makes Jump-1 and 2-G. There are two turrets. The dorsal turret has two beam lasers, and the ventral turret has a missile rack and a sandcaster.",
      "Rook, 200, 2, 1, EE: BB MS",
    ],
    [
      "Raven\n\nUsing a 600-ton hull, it makes Jump-1 and 2-G. Six triple turrets are fitted. Four are armed with beam lasers; the rest have sandcasters.",
      "Raven, 600, 2, 1, EE: BBB BBB BBB BBB SSS SSS",
    ],
    [
      "Magpie\n\nUsing a 200-ton hull, it makes Jump-1 and 2-G. The ship has two triple turrets. Each holds one beam laser, one missile rack and one sandcaster.",
      "Magpie, 200, 2, 1, EE: BMS BMS",
    ],
    [
      "Jackdaw\n\nUsing a 200-ton hull, it makes Jump-1 and 2-G. It mounts two double turrets. One has pulse lasers, the other sandcasters.",
      "Jackdaw, 200, 2, 1, EE: PP SS",
    ],
    [
      "Starling\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. It has four hardpoints, each with a double turret. These are fitted with beam lasers.",
      "Starling, 400, 2, 1, EE: BB BB BB BB",
    ],
    [
      "Bunting\n\nUsing a 300-ton hull, it makes Jump-1 and 2-G. There are three triple turrets. Half a dozen gunners serve them. Turrets 1 and 2 have beam lasers. Turret 3 has missile racks.",
      "Bunting, 300, 2, 1, EE: BBB BBB MMM",
    ],
    [
      "Swift\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. Each of the four hardpoints has a double beam laser turret.",
      "Swift, 400, 2, 1, EE: BB BB BB BB",
    ],
    [
      "Martin\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. A triple beam laser turret is mounted on each of its three hardpoints.",
      "Martin, 400, 2, 1, EE: BBB BBB BBB",
    ],
    [
      "Swallow\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. It has four double turrets. Turrets 1-3 have beam lasers, and turret 4 has sandcasters.",
      "Swallow, 400, 2, 1, EE: BB BB BB SS",
    ],
    [
      "Cuckoo\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. It has four double turrets. Turrets #1 and #2 have beam lasers. Turrets #3 and #4 have sandcasters.",
      "Cuckoo, 400, 2, 1, EE: BB BB SS SS",
    ],
    [
      "Hoopoe\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. It has four double turrets. All but one are armed with beam lasers.",
      "Hoopoe, 400, 2, 1, EE: BB BB BB",
    ],
    [
      "Roller\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. It has four triple turrets. They are armed with beam lasers, except for one with sandcasters.",
      "Roller, 400, 2, 1, EE: BBB BBB BBB SSS",
    ],
    [
      "Wryneck\n\nUsing a 400-ton hull, it makes Jump-1 and 2-G. It has dorsal and ventral triple turrets. Both mount beam lasers.",
      "Wryneck, 400, 2, 1, EE: BBB BBB",
    ],
  ],
};
