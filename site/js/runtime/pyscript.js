// Importing this starts PyScript, which runs the page's <script type="py">.

export { hooks } from "@pyscript/core";
