import { mapValues, type Data } from "../shared/data.ts";
import { LEVELS, ROLES } from "../shared/protocol.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DragDrop, getDragEventData } from "./apps/drag-drop.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { GRID_TYPES, GridlessGrid, HexagonalGrid, SquareGrid } from "./canvas/grid.ts";
import { CanvasLayer, InteractionLayer } from "./canvas/layers.ts";
import { loadTexture } from "./canvas/textures.ts";
import { DISPLAY_MODES, textStyle, Token, TokenLayer } from "./canvas/token.ts";
import { AudioHelper } from "./core/audio.ts";
import { Hooks } from "./core/hooks.ts";
import { enrichHTML } from "./core/markup.ts";
import { CONFIG, configOf, documentConfigs, game, isV14, table, ui } from "./core/state.ts";
import { strict, strictTree } from "./core/strict.ts";
import { ForcedDeletion, ForcedReplacement, utils } from "./core/utils.ts";
import * as containers from "./data/containers.ts";
import { DataField } from "./data/field.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import * as values from "./data/values.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { Actor, Item } from "./documents/actor.ts";
import { applyMode, ChatMessage, MODES } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Pack } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting, User } from "./documents/others.ts";
import { Scene, TokenDocument } from "./documents/scene.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { DOOR_STATES, DOOR_TYPES, WallDocument } from "./documents/wall.ts";
import { Hotbar } from "./shell/bars.ts";
import { ChatLog } from "./shell/chat.ts";
import { CombatTracker } from "./shell/combat-tracker.ts";
import {
  ActorDirectory,
  CompendiumDirectory,
  ItemDirectory,
  JournalDirectory,
  SceneDirectory,
} from "./shell/directories.ts";
import { JournalEntrySheet } from "./shell/journal.ts";
import { Settings } from "./shell/settings.ts";
import { AbstractSidebarTab } from "./shell/sidebar.ts";

const DOCUMENTS = {
  ...{ Actor, Item, Scene, TokenDocument, WallDocument, Combat, Combatant, ChatMessage },
  ...{ JournalEntry, JournalEntryPage, Folder, Macro, User, Setting },
};

const CONSTANTS = {
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  USER_ROLES: ROLES,
  GRID_TYPES,
  TOKEN_DISPLAY_MODES: DISPLAY_MODES,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  WALL_DOOR_TYPES: DOOR_TYPES,
  WALL_DOOR_STATES: DOOR_STATES,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  SORT_INTEGER_DENSITY: 100_000,
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: Actor.DEFAULT_ICON,
};

class PreciseText extends PIXI.Text {
  static getTextStyle(options: Data = {}): unknown {
    return Object.assign(textStyle(), options);
  }
}

function configure(): void {
  for (const documentClass of Object.values(DOCUMENTS)) {
    const name = documentClass.documentName;
    const types = Object.keys(game.system.documentTypes[name] ?? {});
    const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
    documentConfigs[name] = { documentClass, dataModels: {}, typeLabels, typeIcons: {}, sheetClasses: {} };
  }
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  Object.assign(configOf("Token"), { objectClass: Token });
  Object.assign(configOf("Actor"), { trackableAttributes: {} });
  Object.assign(configOf("Combat"), { initiative: { formula: null, decimals: 2 } });
  const labels = { publicroll: "Public", gmroll: "Private", blindroll: "Blind", selfroll: "Self" };
  const rollModes = mapValues(labels, (label) => ({ label: `CHAT.Roll${label}` }));
  const tabs = [
    ChatLog,
    CombatTracker,
    SceneDirectory,
    ActorDirectory,
    ItemDirectory,
    JournalDirectory,
    CompendiumDirectory,
    Settings,
  ];
  Object.assign(
    CONFIG,
    mapValues(documentConfigs, (config, name) => strict(`CONFIG.${name}`, config)),
    {
      Dice: strict("CONFIG.Dice", {
        rolls: [Roll],
        terms: { d: Die },
        randomUniform: Math.random,
        ...(!isV14() && { rollModes }),
      }),
      Canvas: strict("CONFIG.Canvas", { layers: { tokens: { layerClass: TokenLayer, group: "interface" } } }),
      ui: Object.fromEntries(tabs.map((Tab) => [Tab.tabName, Tab])),
      queries: {},
      sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
      canvasTextStyle: textStyle(),
      defaultFontFamily: "sans-serif",
    },
  );
}

/** What v14 added (v14 types: `ChatMessage.applyMode`, `CONFIG.ChatMessage.modes`, `foundry.data.operators`). */
function addV14(): void {
  const modes = Object.fromEntries(
    [...Object.values(MODES), "ic"].map((mode) => [mode, { label: `CHAT.MODES.${mode}` }]),
  );
  Object.assign(configOf("ChatMessage"), { modes });
  Object.assign(ChatMessage, { applyMode });
  Object.assign(ChatMessage.prototype, { applyMode: ChatMessage.prototype.applyRollMode });
  Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
}

/** Sets the globals that a system sees. Only those that v14 still has are bare; the rest are under `foundry`. */
export function exposeApi(): void {
  configure();
  if (isV14()) addV14();
  const TextEditor = { getDragEventData, enrichHTML };
  const CONST = strictTree("CONST", CONSTANTS);
  const foundry = strictTree("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { FilePicker: { implementation: FilePicker }, DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { AbstractSidebarTab, tabs: { ActorDirectory, ChatLog, CombatTracker, ItemDirectory, Settings } },
      ui: { Hotbar },
      ux: { DragDrop, FormDataExtended, TextEditor: { ...TextEditor, implementation: TextEditor } },
    },
    audio: { AudioHelper },
    canvas: {
      loadTexture,
      containers: { PreciseText },
      layers: { CanvasLayer, InteractionLayer, TokenLayer },
      placeables: { Token },
    },
    data: {
      fields: { DataField, ...values, ...containers },
      ...(isV14() && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms: { Die, DiceTerm: Die, NumericTerm, OperatorTerm, RollTerm } },
    documents: { ...DOCUMENTS, collections: { CompendiumCollection: Pack } },
    grid: { GridlessGrid, HexagonalGrid, SquareGrid },
    helpers: { Hooks },
    utils: { ...utils, fromUuid, fromUuidSync },
    CONST: CONSTANTS,
  });
  Object.assign(globalThis, DOCUMENTS, {
    ...{ foundry, CONST, Hooks, Roll, fromUuid, fromUuidSync },
    getDocumentClass: (name: string) => configOf(name).documentClass,
    CONFIG: strict("CONFIG", CONFIG),
    game: strict("game", game, ["dice3d"]),
    ui: strict("ui", ui),
    canvas: strict("canvas", table.canvas, Object.keys(CONFIG.Canvas.layers)),
  });
}
