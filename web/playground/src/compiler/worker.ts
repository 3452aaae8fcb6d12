import { load } from "woad";
import { serve } from "../background.ts";
import type { Request } from "./protocol.ts";
import { run } from "./run.ts";
import { translate } from "./translate.ts";

const loading = load();

serve(async (request: Request) => {
  const woad = await loading;
  return "run" in request ? run(woad, request.run) : translate(woad, request.translate);
});
