import { load } from "woad";
import { deepestShaders, firstError } from "../deepest.js";

load()
  .then((woad) => deepestShaders(0).flatMap((source) => firstError(woad, source) ?? []))
  .then(postMessage, (error) => postMessage([String(error)]));
