import { identify } from "../kits/registry.ts";
import { serve } from "./serve.ts";

serve(identify);
