// Invented ships in the forms that people post. Each is "name, tons, thrust, jump, armor class: its mounts".
// Weapons go by initial: Beam and Pulse laser, Missile rack, Sandcaster, particle Accelerator, Fusion gun.
export const WORDINGS: Record<string, [text: string, ...ships: string[]][]> = {
  "a component table in cells": [
    [
      "Name\tCharlock\nTech Level\t12\nHull\t200 dT streamlined\t200\t12\nArmour\tCrystaliron (4)\t10\t2\nM Drive\t3G\t6\t12\nJ Drive\tJ-2\t15\t22\nTurret 1\tTriple, beam lasers\t1\t2.5\nTurret 2\tDouble, sandcasters\t1\t1\nCargo\t\t30\t",
      "Charlock, 200, 3, 2, D: BBB SS",
    ],
    [
      ',Spurrey,,,\n,,,,\n,TL15,,Tons,Cost (MCr)\n,Hull,"5,000 tons, Standard",-,250\n,Armour,"Bonded Superdense, Armour: 15",600,300\n,M-Drive,Thrust 6,300,600\n,J-Drive,"Jump 4, Decreased Fuel",505,757.5\n,Weapons,Medium Missile Bay x1,100,20\n,,Particle Barbettes x2,10,16\n,Screens,Nuclear Damper x2,20,20\n,Cargo,,"1,020",-',
      "Spurrey, 5000, 6, 4, A: MMMMMMMMMMMM A A",
    ],
    [
      "**Fumitory**\n\nComponent | Details | dTons | MCr\n--- | --- | --- | ---\nHull | 100t, streamlined | | 6\nManoeuvre Drive | Thrust-2 | 2 | 4\nJump Drive | Jump-2 | 10 | 15\nArmament | Double turret: pulse laser, missile rack | 1 | 2.25",
      "Fumitory, 100, 2, 2, EE: PM",
    ],
    [
      "Orache\n\tTons\tCost\nHull: 400 tons, Standard\t-\t20\nArmour: Crystaliron, 3 points\t15\t3\nM-Drive: Thrust 2\t8\t16\nJ-Drive: Jump 1\t15\t22.5\nWeapons: Triple Turret (beam lasers) x2\t2\t5\nCargo\t200\t-",
      "Orache, 400, 2, 1, E: BBB BBB",
    ],
    [
      "Pellitory\nTL12\t\tTons\tCost (MCr)\tPower\nHull\t10 tons, Streamlined\t-\t0.6\t2\nReaction Drive\tThrust 8\t1.6\t0.32\t0\nBridge\tCockpit\t1.5\t0.01\t\nWeapons\tFirmpoint: Pulse Laser (fixed)\t-\t1.1\t3",
      "Pellitory, 10, 8, 0, EE: P",
    ],
    [
      "Sedge Warden\nTL 12\t\tTONS\tCOST (MCR)\nHull\t400 tons, Streamlined\t—\t24\n\tReinforced\t—\t12\nArmour\tCrystaliron, Armour: 4\t20\t4.8\nM-Drive\tThrust 3 (energy efficient)\t12\t26.4\nJ-Drive\tJump 2\t25\t37.5\nPower Plant\tFusion (TL12), Power 300\t20\t20\nFuel Tanks\tJ-2, 4 weeks of operation\t82\t—\nBridge\t\t20\t2\nComputer\tComputer/10bis\t—\t0.24\nWeapons\tTriple Turrets (beam lasers) x2\t2\t5\n\tParticle Barbette\t5\t8\n\tDouble Turret (missile rack, sandcaster)\t1\t1.5\nAmmunition\tMissile Storage (24 missiles)\t2\t—\nCraft\tDocking Space (20 tons)\t22\t5.5\n\tLaunch\t—\t2.63\nSoftware\tJump Control/2\t—\t0.2\n\tManoeuvre/0\t—\t—\nStaterooms\tStandard x8\t32\t4\n\tLow Berths x4\t2\t0.2\nCargo\t\t96\t—\nTotal\t\t\tMCr151.97",
      "Sedge Warden, 400, 3, 2, D: BBB BBB A MS",
    ],
    [
      'Category,Item,Tons,Cost\nHull,"200 tons, Standard",,10\nM-Drive,Thrust 1,2,4\nJ-Drive,Jump-1,10,15\nFuel,"J-1, 4 weeks",21,\nWeapons,Single Turret (Pulse Laser),1,1.2\nWeapons,Single Turret (Sandcaster),1,0.45\nCargo,Cargo Hold,80,0\nTotal,Total,200,45',
      "200-ton ship, 200, 1, 1, EE: P S",
    ],
    [
      "Tansy;;;\nTL11;;Tons;Cost (MCr)\nHull;100 tons, Streamlined;;6\nArmour;Titanium Steel, Armour: 2;5;0,3\nM-Drive;Thrust 2;2;4\nJ-Drive;Jump 2;10;15\nWeapons;Double Turret (empty);1;0,5\nCargo;;12,5;",
      "Tansy, 100, 2, 2, E:",
    ],
    [
      "### Vetch-class Gunboat\n\n| TL14 | | Tons | Cost (MCr) |\n|:--|:--|--:|--:|\n| **Hull** | 1,200 tons, Close Structure | – | 48 |\n| **Armor** | Bonded Superdense, Armor: 10 | 96 | 38 |\n| **M-Drive** | Thrust 6 | 72 | 144 |\n| **Weapons** | Small Fusion Gun Bay | 50 | 8 |\n| | 4x Triple Turret (Pulse Laser) | 4 | 16 |\n| **Cargo** | | 40 | |\n\nA slow hunter of smugglers.",
      "Vetch-class Gunboat, 1200, 6, 0, B: F PPP PPP PPP PPP",
    ],
    [
      "Burdock\t\tTons\tPrice (MCr)\nHull\t300 tons\t\t12\n\tStreamlined\t\t1.2\nArmour\tCrystaliron 4 points\t15\t2.4\nJump Drive C\tJump 2\t20\t30\nManoeuvre Drive C\tThrust 2\t5\t12\nPower Plant C\t\t10\t24\nWeapons\tHardpoint #1 Triple Turret (Beam Lasers)\t1\t4\n\tHardpoint #2 Double Turret (Sandcasters)\t1\t1\nCargo\t70 tons\t70\t",
      "Burdock, 300, 2, 2, D: BBB SS",
    ],
    [
      "Teasel\nComponent\tDescription\tQty\tTons\tCost\nHull\tStreamlined\t1\t600\t36\nManeuver Drive\t4G\t1\t24\t48\nJump Drive\tJ3\t1\t50\t75\nWeapons\tTriple Turret\t2\t2\t2\n\tBeam Laser\t6\t\t3\nCargo\tHold\t1\t100\t0",
      "Teasel, 600, 4, 3, EE: BBB BBB",
    ],
  ],
  "a component table from a PDF": [
    [
      "FAR SCOUT\nThe far scout is sent beyond the border, where it maps new systems.\nTL14 Tons Cost (MCr)\nHull 150 tons, Streamlined - 9\nStealth (Improved) - 15\nArmour Crystaliron, Armour: 4 7.5 1.8\nM-Drive Thrust 2 3 6\nJ-Drive Jump 3 16.25 24.375\nPower Plant Fusion (TL12), Power 105 7 7\nFuel Tanks J-3, 12 weeks of operation 48 -\nComputer Computer/15 - 2\nSensors Improved 3 4.3\nWeapons Pop-up Double Turret (pulse\nlasers) 2 3.5\nCraft Docking Space (4 tons) 5 1.25\nAir/Raft - 0.25\nSoftware Jump Control/3 - 0.3\nLibrary - -\nManoeuvre - -\nStaterooms Standard x4 16 2\nCommon Areas 4 0.4\nCargo 6 -\nTotal: MCr76.675",
      "FAR SCOUT, 150, 2, 3, D: PP",
    ],
    [
      "Ling Tons Price (MCr)\nHull 200 tons Hull 4 8\nStreamlined Structure 4 0.8\nArmour Crystaliron 4 points 10 1.6\nJump Drive A Jump 1 10 10\nManoeuvre Drive A Thrust 1 2 4\nPower Plant A 4 8\nBridge 10 1\nComputer Model 1 Rating 5 0.03\nElectronics Civilian -2 DM 1 0.05\nWeapons Hardpoint #1 Double Turret (beam lasers) 1 2.5\nHardpoint #2 Empty\nFuel 22 tons One Jump-1 and two weeks of operation 22\nCargo 88 tons 88\n10 Staterooms 40 5\n20 Low Berths 10 1",
      "Ling, 200, 1, 1, D: BB",
    ],
    [
      "Pollack\nTL 13 Tons Cost\nHull 2,000 tons, Standard - 100\nM-Drive Thrust 4 80 160\nJ-Drive Jump 2 105 157.5\nWeapons Triple Turrets (beam lasers) x 3 3 7.5\nTriple Turrets (sandcasters) x 2 2 3.5\nAmmunition Sandcaster Barrels x 120 6 -\nCargo 1,100 -",
      "Pollack, 2000, 4, 2, EE: BBB BBB BBB SSS SSS",
    ],
    [
      "Saithe\nCrew Pilot, Engineer\nHull: 40\nTL12 Tons Cost (MCr)\nHull 100 tons, Standard - 5\nM-Drive Thrust 1 1 2\nJ-Drive Jump 1 10 15\nCargo 30 -",
      "Saithe, 100, 1, 1, EE:",
    ],
    [
      "Coley\nHull 300 dtons streamlined\nArmor 6\nJump 2\nThrust 3\nWeapons 3 x triple turret\n6 x beam laser\n3 x sandcaster",
      "Coley, 300, 3, 2, D: BBS BBS BBS",
    ],
    [
      "ORE LIGHTER\nTL11 TONS COST (MCR)\nHull 200 tons, Standard — 10\nArmour Crystaliron, Armour: 2 5 1\nM-Drive Thrust 2 4 8\nJ-Drive Jump 1 10 15\nPower Plant Fusion (TL8), Power 100 10 5\nFuel Tanks J-1, 4 weeks of operation 21 —\nBridge 10 1\nWeapons Double Turret (pulse lasers) 1 2.5\nSingle Turret (sandcaster) 1 0.45\nSystems Fuel Processor (20 tons/day) 1 0.05\nCargo Crane 3 3\nStaterooms Standard x4 16 2\nCargo 110 —\nCrew\nPilot, Astrogator, Engineer\nHull: 80\nRunning Costs\nMAINTENANCE COST\nCr4000/month\nPURCHASE COST\nMCr48\nPower Requirements Power\nBasic Ship Systems 40\nManoeuvre Drive 40\nJump Drive 20\nWeapons 9",
      "ORE LIGHTER, 200, 2, 1, E: PP S",
    ],
    [
      "Dace\nTL12 Tons Cost (MCr)\nHull 100 tons, Streamlined - 6\nM-Drive Thrust 4 4 8\nJ-Drive Jump 2 10 15\nCargo 8 -\n\nRoach\nTL13 Tons Cost (MCr)\nHull 800 tons, Sphere - 44\nArmour Crystaliron, Armour: 7 70 14\nM-Drive Thrust 3 24 48\nJ-Drive Jump 3 65 97.5\nWeapons Triple Turret (beam laser,\nmissile rack, sandcaster) x 2 2 5\nCargo 60 -",
      "Dace, 100, 4, 2, EE:",
      "Roach, 800, 3, 3, C: BMS BMS",
    ],
    [
      "Bleak\nTL10\nTons\nCost (MCr)\nHull\n40 tons, Streamlined\n-\n2.4\nArmour\nCrystaliron, Armour: 6\n3\n0.7\nM-Drive\nThrust 7\n2.8\n5.6\nWeapons\nFixed Mount (beam laser)\n-\n0.6\nCargo\n4.5\n-",
      "Bleak, 40, 7, 0, D: B",
    ],
    [
      "Rudd\nTL12 Tons Cost (MCr) Hull 300 tons, Standard - 15 M-Drive Thrust 1 3 6 J-Drive Jump 3 27.5 41.25 Power Plant Fusion, Power 150 10 10 Weapons Triple Turret (missile racks) 1 3.25 Cargo 90 -",
      "Rudd, 300, 1, 3, EE: MMM",
    ],
    [
      "Tench\n\nHull          500 tons, Wedge               -      30\nArmor         Bonded Superdense, Armor: 9   36     21\nM-Drive       Thrust 5                      25     50\nJ-Drive       Jump 4                        55     82.5\nWeapons       Triple Turret (Pulse) x3      3      12\n              Missile Barbette              5      4\nCargo                                       22",
      "Tench, 500, 5, 4, C: PPP PPP PPP MMMM",
    ],
    [
      "Gudgeon\nTL9 Tons Cost (MCr)\nHull200 tons, Standard–10\nM-DriveThrust 1 2 4\nJ-DriveJump 1 10 15\nWeaponsSingle Turret (beam laser)1 0.7\nCargo 88",
      "Gudgeon, 200, 1, 1, EE: B",
    ],
  ],
  "a forum spec": [
    [
      "Shrike\n\nIt is a 200 ton ship with a jump capability of three parsecs, and manages four gravities. Armour is rated at 7.",
      "Shrike, 200, 4, 3, C:",
    ],
    [
      "Twite\nHull: 300 tons\nJump: 1 (3 with drop tanks)\nThrust: 2\nWeapons: Triple turret x2 (beam lasers), single turret (sand)",
      "Twite, 300, 2, 1, EE: BBB BBB S",
    ],
    [
      "Redpoll\n\n200 dTons\nJ-Drive: B\nM-Drive: C\nPower plant: C\nArmor: 4\n2 dual turrets w/ pulse lasers",
      "Redpoll, 200, 3, 2, D: PP PP",
    ],
    [
      "Robin\n\nUsing a 200-ton hull, it makes 1-G. Two triple turrets, one dorsal and one ventral, carry beam lasers.",
      "Robin, 200, 1, 0, EE: BBB BBB",
    ],
    [
      "Stonechat\n\n300 dT, Jump 2, Thrust 3. Turrets: 3 triple (pulse lasers).",
      "Stonechat, 300, 3, 2, EE: PPP PPP PPP",
    ],
    ["Wheatear\n\n300 dT, M3, J2. Beam laser triple turret (x3).", "Wheatear, 300, 3, 2, EE: BBB BBB BBB"],
    ["Thrush, 200 dT, J2 M2\nFieldfare, 400 dT, J1 M3", "Thrush, 200, 2, 2, EE:", "Fieldfare, 400, 3, 1, EE:"],
    ["Tit\n\n100 ton scout, jump-2, 2-G, 1 dual turret: pulse laser/missile.", "Tit, 100, 2, 2, EE: PM"],
    [
      "Swift\nHull: 200-ton streamlined hull\nJump drive: 2\nManeuver drive: 3\nArmor: Crystaliron, 4 points\nWeapons: 2 triple turrets\nEach has three beam lasers.",
      "Swift, 200, 3, 2, D: BBB BBB",
    ],
    [
      "Martin\n\nUsing a 400-ton hull, it makes 4-G and Jump-3. There are four triple turrets installed. Two of the turrets are equipped with pulse lasers, two with missile racks.",
      "Martin, 400, 4, 3, EE: PPP PPP MMM MMM",
    ],
    [
      "Merlin\n\nThe Merlin is a 300dt raider. J2M4, TL12. It packs 3 triple turrets (2 beam lasers and 1 sandcaster each) and carries a 20dt launch.",
      "Merlin, 300, 4, 2, EE: BBS BBS BBS",
    ],
    [
      "Hobby\nSize: 100 dtons\nJump: 2 parsecs\nAcceleration: 2 Gs\nArmor: 4 (crystaliron)\nHardpoints: 1, double turret with pulse lasers\nCost: 41.2 MCr\nTL: 12",
      "Hobby, 100, 2, 2, D: PP",
    ],
    [
      "Harrier\n\nI wanted something cheap. With 60 tons of cargo and 44 tons of fuel, the whole thing is 200 tons. Manoeuvre 1, Jump 2. No armour, no turrets.",
      "Harrier, 200, 1, 2, EE:",
    ],
    [
      "Kite\n800 dTon hull\nM-Drive 3G\nJ-Drive J2\nCrystaliron armor (8 pts)\n2 hybrid LMS turrets\n1 particle barbette",
      "Kite, 800, 3, 2, C: BMS BMS A",
    ],
    ["Osprey: 400 tons, J-1, 6G, Armor 12, 4x triple missile turrets", "Osprey, 400, 6, 1, B: MMM MMM MMM MMM"],
    [
      "Buzzard\n\nA 1000 ton hauler capable of jump two at a single gee. Two twin laser turrets.",
      "Buzzard, 1000, 1, 2, EE: BB BB",
    ],
    [
      "Saker\nHull: 200 tons\nJ-Drive: 2\nM-Drive: 2\nWeapons:\nHardpoint 1: Triple turret - 2x pulse laser, 1x sandcaster\nHardpoint 2: empty\n\nLanner\nHull: 100 tons\nJ-Drive: 1\nM-Drive: 1",
      "Saker, 200, 2, 2, EE: PPS",
      "Lanner, 100, 1, 1, EE:",
    ],
    [
      "Peregrine\n\n95 dT shuttle, 3G, no jump drive. 70 dT cargo. One fixed pulse laser.",
      "Peregrine, 95, 3, 0, EE: P",
    ],
    ["Goshawk\nTons = 500\nJump = 3\nManeuver = 2\nArmour = 5", "Goshawk, 500, 2, 3, D:"],
    [
      "Bittern\n600dT wedge, J3/M4, armor 6\n2x triple beam turrets\n1x triple missile turret\n80dT cargo",
      "Bittern, 600, 4, 3, D: BBB BBB MMM",
    ],
    [
      "Big Sister\n\nMy take on a bulk hauler: 3000tons, J4 and M1, with 1200 tons of cargo. Just a pair of double sandcaster turrets for defence.",
      "Big Sister, 3000, 1, 4, EE: SS SS",
    ],
    [
      "Knot\n- Displacement: 250 dTons\n- J-Drive: 2 (could be 3 at TL12)\n- M-Drive: 4 (upgraded)\n- Armour: 3 points of crystaliron\n- Turret 1: triple pulse laser\n- Turret 2: double missile rack",
      "Knot, 250, 4, 2, E: PPP MM",
    ],
    [
      "[b]Stint[/b]\nHull: 100 dT | Jump: 1 | Thrust: 3 | Armor: none\nWeapons: 1 hybrid turret (L/M/S)",
      "Stint, 100, 3, 1, EE: BMS",
    ],
    [
      "Ruff\n\nHere is my 1,500 dton escort. She does jump 3 and pulls 5 gees, with armour factor 8. Armament is two particle barbettes and three triple beam laser turrets.",
      "Ruff, 1500, 5, 3, C: A A BBB BBB BBB",
    ],
    [
      "Snipe\nTL 13\n400 tons\nJump-2\nThrust 4\nArmor 4\nTriple turret (pulse lasers)\nTriple turret (sandcasters)",
      "Snipe, 400, 4, 2, D: PPP SSS",
    ],
    [
      "Curlew\nTonnage: 5 kdT\nDrives: J-4, 2G\nArmament: 2 fusion gun bays\nCargo: 900 dT (plus 40 in the hangar)",
      "Curlew, 5000, 2, 4, EE: F F",
    ],
    [
      "Avocet\n\n200 dt streamlined hull, jump rating of 2, thrust of 2. Three hybrid S-L-M turrets.",
      "Avocet, 200, 2, 2, EE: BMS BMS BMS",
    ],
    [
      "Name: Godwit\nClass: Courier\nHull: Streamlined\nTonnage: 150t\nJump Drive: B (Jump-2)\nManeuver Drive: 3G - overclocked\nSensors: Lidar and radar\nWeapons: none fitted",
      "Godwit, 150, 3, 2, EE:",
    ],
  ],
  "an infobox": [
    [
      "Some text above.\n{{InfoboxShip\n|name    = ''Aspen'' class Courier\n|size    = 100.0\n|model   = [[Model/2 bis]]\n|jump    = [[Jump-4|4]]\n|g       = 1\n|weapons = None\n|screens = None\n|fuel    = 0\n|craft   = 1x [[Air/raft]]\n|USP     = X-1541121-000000-00000-0\n}}\n== Description ==\nIt is a 100-ton hull.",
      "Aspen class Courier, 100, 1, 4, EE:",
    ],
    [
      "{{InfoboxShip\n|name = Holly class Cruiser\n|size = 30,000\n|hull = [[Needle Hull]]\n|jump = 4\n|g = 6\n|hp = 300\n|cost = 18,220.4\n}}",
      "Holly class Cruiser, 30000, 6, 4, EE:",
    ],
    [
      "{{ Infobox Starship\n | Name = Ivy\n | Tonnage = 200 dT\n | Jump = Jump-1\n | Maneuver = 1-G\n | Armament = \n* 1 double turret (beam lasers)\n* 1 single turret (sandcaster)\n}}",
      "Ivy, 200, 1, 1, EE: BB S",
    ],
    ["|name = Fir class Boat\n|size = 400\n|jump = 0\n|g = 6\n|hull = Wedge Hull", "Fir class Boat, 400, 6, 0, EE:"],
    [
      "Pine class Trader\nType: A Free Trader\nCategory ACS\nSize 200 Tons\nHull Configuration Cone Hull\nStreamlining Streamlined Hull\nTech Level TL–10\nEngineering\nComputer Model/1\nJump J-1\nManeuver 1 G\nArmaments\nHardpoints 2\nAccommodations\nStaterooms 10\nLow Berths 20\nPayload\nCargo 82 Tons\nFuel tank 30 Tons\nPrice\nCost MCr37.08\nQuick Ship Profile A-BS11",
      "Pine class Trader, 200, 1, 1, EE:",
    ],
    ["{{Infobox ship|name=Alder class Tug|size=400|g=1|jump=0|cargo=12}}", "Alder class Tug, 400, 1, 0, EE:"],
    [
      "{{InfoboxShip\n|name = Rowan class Escort\n|image = Rowan 03.jpg\n|type = [[Escort|Close Escort]]\n|size = 1,000 [[ton]]s\n|hull = Wedge Hull\n|aerodynam = Streamlined Hull\n|TL = 14\n|jump = J-3\n|g = 5 G\n|weapons = 2x triple [[Beam Laser]] turrets<br>1x [[Particle Accelerator]] barbette\n|cost = 612.5\n|ref = {{Ludography cite|name= Border Fleets |page= 12}}\n}}\nThe '''Rowan''' guards convoys of Jump-2 freighters.",
      "Rowan class Escort, 1000, 5, 3, EE: BBB BBB A",
    ],
    [
      "{{InfoboxShip\n| name = Hazel class Picket\n| size = \n| USP = PF-4134441-300000-30000-0\n}}",
      "Hazel class Picket, 400, 4, 3, E: BBB",
    ],
    [
      "{{InfoboxShip\n|name = Elm\n|size = 100 <!-- was 120 -->\n|jump = 2\n|g = 2\n}}\n\n{{InfoboxShip\n|name = Yew\n|size = 30\n|jump = \n|g = 6\n|armor = 3\n}}",
      "Elm, 100, 2, 2, EE:",
      "Yew, 30, 6, 0, E:",
    ],
    [
      "Larch class Liner\nType\tRP Liner\nSize\t600 Tons\nHull Configuration\tSlab Hull\nTech Level\tTL–12\nComputer\tModel/3\nJump\tJ-3\nManeuver\t1 G\nHardpoints\t6\nStaterooms\t30\nCargo\t120 Tons\nCost\tMCr240.5",
      "Larch class Liner, 600, 1, 3, EE:",
    ],
    [
      "{{InfoboxShip\n|name = Box class Packet\n|QSP = U-DS32\n|cargo = Unknown\n}}",
      "Box class Packet, 400, 3, 2, EE:",
    ],
  ],
  "a saved web page": [
    [
      '<!doctype html>\n<html><head><meta charset="utf-8"><link rel="x"></head><body><header><a href="/">My Blog</a></header><main><h1>Sea Holly</h1><p>Posted on 3 May</p><dl><dt>Tonnage</dt><dd>300</dd><dt>Jump</dt><dd>2</dd><dt>Thrust</dt><dd>4</dd></dl></main><script>if (a<b) document.write("<p>9-G</p>")</script></body></html>',
      "Sea Holly, 300, 4, 2, EE:",
    ],
    [
      '<html><body><h1>Samphire class Scout</h1><table class="infobox"><tr><th colspan="2">Samphire class Scout</th></tr><tr><th>Size</th><td>100 <a href="/Ton">Tons</a></td></tr><tr><th>Jump</th><td>J-2<sup class="reference">[1]</sup></td></tr><tr><th>Maneuver</th><td>2 G</td></tr><tr><th>Weapons</th><td>1 double turret (missile rack, sandcaster)</td></tr></table><p>It is old.</p></body></html>',
      "Samphire class Scout, 100, 2, 2, EE: MS",
    ],
    [
      "<html><body><pre>\nGlasswort\nSC-12222R1-000000-00000-0 100 tons\n</pre></body></html>",
      "Glasswort, 100, 2, 2, EE:",
    ],
    [
      "<article><h2>Eelgrass</h2><table><tbody><tr><td><p>Hull</p></td><td><p>200 tons, Standard</p></td><td><p>-</p></td><td><p>10</p></td></tr><tr><td><p>M-Drive</p></td><td><p>Thrust 1</p></td><td><p>2</p></td><td><p>4</p></td></tr><tr><td><p>J-Drive</p></td><td><p>Jump 2</p></td><td><p>15</p></td><td><p>22</p></td></tr></tbody></table></article>",
      "Eelgrass, 200, 1, 2, EE:",
    ],
    [
      "<h2>Kelp</h2>\n<p>Using a 600&#45;ton hull, the Kelp makes Jump&#8211;3 &amp; 1&#8209;G.<br>It has two triple turrets.<br>Each is armed with sandcasters.</p>",
      "Kelp, 600, 1, 3, EE: SSS SSS",
    ],
    [
      '<!DOCTYPE html><html><head><title>Yard</title><script type="application/ld+json">{"name": "Yard", "type": "Blog"}</script><style>p{}</style></head><body><nav><a href="/">Jump to 9 G</a></nav><h1>Pi&ntilde;on</h1><p>Using a 200&#8209;ton hull, the Pi&ntilde;on has a performance of Jump&ndash;2 and\n3-G. It has one <b>double turret</b> with beam lasers.</p><footer>&copy; Yard</footer></body></html>',
      "Piñon, 200, 3, 2, EE: BB",
    ],
    [
      "<html><body><h2>Sorrel</h2>\n<table>\n<tr><th>TL12</th><th></th><th>Tons</th><th>Cost (MCr)</th></tr>\n<tr>\n<td>Hull</td>\n<td>300 tons, Standard</td>\n<td>&mdash;</td><td>15</td></tr>\n<tr><td>M-Drive</td><td>Thrust&nbsp;2</td><td>6</td><td>12</td></tr>\n<tr><td>J-Drive</td><td>Jump 2</td><td>20</td><td>30</td></tr>\n<tr><td rowspan=2>Weapons</td><td>Triple Turret (pulse lasers)</td><td>1</td><td>4</td></tr>\n<tr><td>Double Turret (sandcasters)</td><td>1</td><td>1</td></tr></table></body></html>",
      "Sorrel, 300, 2, 2, EE: PPP SS",
    ],
    [
      "<p>Mallow</p><p>Using a 100-ton hull, it makes 2-G and jump-1.</p><p>Campion</p><p>Using a 400-ton hull, it makes 4-G.</p>",
      "Mallow, 100, 2, 1, EE:",
      "Campion, 400, 4, 0, EE:",
    ],
    [
      '<div class="post"><div class="menu"><ul><li>Home<li>Turrets</ul></div><h3>Yarrow</h3><ul><li><strong>Hull:</strong> 500 dT</li><li><strong>Jump:</strong> 3</li><li><strong>Thrust:</strong> 2</li><li><strong>Weapons:</strong> 2 &times; triple missile turret</li></ul></div>',
      "Yarrow, 500, 2, 3, EE: MMM MMM",
    ],
    [
      "<html><body><table><tr><th>Name</th><th>Tons</th><th>Jump</th><th>Thrust</th></tr><tr><td>Clover</td><td>200</td><td>1</td><td>1</td></tr><tr><td>Thrift</td><td>100</td><td>2</td><td>2</td></tr></table><p>Back to the index</p></body></html>",
      "Clover, 200, 1, 1, EE:",
      "Thrift, 100, 2, 2, EE:",
    ],
    [
      '<!-- saved from url=(0014)about:internet -->\n<HTML><BODY><TABLE><TR><TD><A HREF="a.htm">Ships</A></TD><TD><H2>Bryony</H2>800 dTons<BR>Jump-3<BR>Maneuver-2<BR>Armor-5<BR>4 double pulse laser turrets</TD></TR></TABLE></BODY></HTML>',
      "Bryony, 800, 2, 3, D: PP PP PP PP",
    ],
  ],
  "mounts that are armed in a later sentence": (
    [
      ["There are three triple turrets. Each turret is armed with three pulse lasers.", "PPP PPP PPP"],
      ["It has two triple turrets. Each mounts two beam lasers and a sandcaster.", "BBS BBS"],
      [
        "Four double turrets are fitted. Three of them carry missile racks, and the last has sandcasters.",
        "MM MM MM SS",
      ],
      ["She has two double turrets. One holds beam lasers, the other missiles.", "BB MM"],
      [
        "There are two triple turrets and a bay. The turrets are fitted with pulse lasers. The bay houses a fusion gun.",
        "PPP PPP F",
      ],
      [
        "The hardpoints take 3 single turrets. Cargo capacity is 40 tons. All three are armed with beam lasers.",
        "B B B",
      ],
      ["It mounts two triple turrets. These are usually armed with pulse lasers.", "PPP PPP"],
      ["Two triple turrets sit amidships. Beam lasers are installed in both.", "BBB BBB"],
      ["It has three double turrets. Two turrets have pulse lasers. The third turret has sandcasters.", "PP PP SS"],
      ["There are two double turrets. Every turret contains a beam laser and a missile rack.", "BM BM"],
      ["A triple turret is fitted on top. It holds two pulse lasers and a sandcaster.", "PPS"],
      ["The ship has four triple turrets. Two are armed with beam lasers and two with missiles.", "BBB BBB MMM MMM"],
      ["Three turrets are installed. Each one has two pulse lasers.", "PP PP PP"],
      ["It has two triple turrets. Both are fitted with sandcasters. It also has a particle barbette.", "SSS SSS A"],
      ["There are 2 double turrets. Each of the turrets is equipped with 2 beam lasers.", "BB BB"],
      ["There are three triple turrets. In each turret are three beam lasers.", "BBB BBB BBB"],
      ["It has four double turrets. Half carry lasers, and half carry missiles.", "BB BB MM MM"],
      ["Two triple turrets are fitted. Standard armament is three pulse lasers per turret.", "PPP PPP"],
    ] as const
  ).map(([words, mounts]) => [
    `Lark\n\nUsing a 400-ton hull, it makes 2-G. ${words}`,
    `Lark, 400, 2, 0, EE: ${mounts}`,
  ]),
};
