import { render } from "preact";
import "uplot/dist/uPlot.min.css";
import { App } from "./app";
import { start } from "./state/navigation";
import { warmUp } from "./warm-up";
import "./styles/base.css";
import "./styles/form.css";
import "./styles/map.css";
import "./styles/result.css";
import "./styles/views.css";

void start().then(() => render(<App />, document.getElementById("app") ?? document.body));
void warmUp();
